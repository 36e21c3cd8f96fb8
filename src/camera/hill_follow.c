#include "camera/hill_follow.h"

static const struct {
    double lag, climb_lag; // seconds, in height and in its rate
    double below, above;   // metres from the car's height within which it stays
    double grade_lag;      // seconds
    // Shares of the grade by which the boom tilts. Uphill it stays high, to see over the crest.
    double uphill, downhill;
    double in_air;   // share of the car's tilt that counts as grade
    double steepest; // radians of grade that it follows
    double tail;     // metres behind the car's centre of the part that it keeps in the picture
} HILLS = {.lag = 0.16,
           .climb_lag = 0.14,
           .below = 0.55,
           .above = 1.1,
           .grade_lag = 0.35,
           .uphill = 0.6,
           .downhill = 0.75,
           .in_air = 0.5,
           .steepest = 0.4,
           .tail = 2.2};

// Where the ground ahead falls away, the camera rises before the car gets there.
static const struct {
    double reach, seconds; // metres ahead, and further seconds of travel
    double most;           // radians of grade by which it anticipates
    double clear;          // metres above the terrain from which the car is on a bridge, or flying
} CREST = {.reach = 14, .seconds = 0.55, .most = 0.16, .clear = 1.5};

// The camera stays lower than a flying car, to show the gap beneath the car.
static const struct {
    double share; // of the car's height above the ground
    double most;  // metres
    double lag;   // seconds
} JUMP = {.share = 0.7, .most = 1.5, .lag = 0.12};

// Radians by which the terrain ahead lies under the line of a grade, or 0.
static double fall_ahead(const Car *car, HeightField terrain, double heading, double grade)
{
    if (!terrain.height_at || car->y > height_field_at(terrain, car->pose.position) + CREST.clear)
        return 0;
    double reach = CREST.reach + CREST.seconds * fmax(0, car_speed(car));
    Vec2 ahead = pose_point((Pose){car->pose.position, heading}, reach, 0);
    return clamp(grade - atan2(height_field_at(terrain, ahead) - car->y, reach), 0, CREST.most);
}

static double grade_ahead(const Car *car, HeightField terrain, double heading)
{
    double grade = atan(vec2_dot(car->slope, vec2_from_heading(heading)));
    grade *= car->airborne ? HILLS.in_air : 1;
    return clamp(grade - fall_ahead(car, terrain, heading, grade), -HILLS.steepest, HILLS.steepest);
}

static double tail_drop(const Car *car, double heading)
{
    double grade = vec2_dot(car->slope, vec2_from_heading(heading));
    return car->airborne ? 0 : HILLS.tail * clamp(grade, 0, HILLS.steepest);
}

HillFollow hill_follow_settled(const Car *car, HeightField terrain, double heading)
{
    return (HillFollow){.height = car->y,
                        .climb = car->climb,
                        .grade = grade_ahead(car, terrain, heading),
                        .tail_drop = tail_drop(car, heading)};
}

// The height climbs at the car's own smoothed rate, so on a steady slope it does not fall behind.
void hill_follow_step(HillFollow *hills, const Car *car, HeightField terrain, double heading)
{
    hills->climb = ease(hills->climb, car->climb, HILLS.climb_lag);
    hills->height = ease(hills->height + hills->climb * TICK, car->y, HILLS.lag);
    hills->sag =
        ease(hills->sag, JUMP.most * tanh(JUMP.share * car->air_gap / JUMP.most), JUMP.lag);
    hills->grade = ease(hills->grade, grade_ahead(car, terrain, heading), HILLS.grade_lag);
    hills->tail_drop = ease(hills->tail_drop, tail_drop(car, heading), HILLS.grade_lag);
}

double hill_follow_height(const HillFollow *hills, const Car *car)
{
    double behind = hills->height - car->y, limit = behind > 0 ? HILLS.above : HILLS.below;
    double offset = limit * tanh(behind / limit) - hills->sag;
    return car->y + fmax(offset, -car->air_gap - HILLS.below);
}

double hill_follow_tilt(const HillFollow *hills)
{
    return hills->grade * (hills->grade > 0 ? HILLS.uphill : HILLS.downhill);
}
