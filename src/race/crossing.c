#include "race/crossing.h"

#include "core/list.h"

#define STEPS 10 // of the forecast

static const struct {
    double step;    // seconds
    double danger;  // metres between centres
    double stretch; // metres along the course beyond which two cars are on different stretches
    double slant;   // the sine of the least angle between roads that cross, and do not run together
    double margin;  // seconds by which to arrive after the danger
    double eager;   // m/s that a slow car is supposed to be about to do
} CROSSING = {.step = 0.25, .danger = 6, .stretch = 30, .slant = 0.2, .margin = 0.6, .eager = 4};

// Where a car will be if it holds its speed and its place across the road. It faces its travel.
static Pose pose_after(const Course *course, const RaceCar *car, double speed, double seconds)
{
    Pose pose = course_pose(course, car->station.distance + speed * seconds, car->station.offset);
    pose.heading += speed < 0 ? M_PI : 0;
    return pose;
}

// Negative against the course.
static double speed_along(const Course *course, const RaceCar *car)
{
    double turn =
        angle_between(course_at(course, car->station.distance).heading, car->car.pose.heading);
    return copysign(fmax(vec2_length(car->car.velocity), CROSSING.eager), cos(turn));
}

// The share of a straight move after which a point first comes into danger from the origin. More
// than 1 if it does not.
static double share_until_danger(Vec2 from, Vec2 to)
{
    Vec2 move = vec2_sub(to, from);
    double outside = vec2_dot(from, from) - CROSSING.danger * CROSSING.danger;
    double inwards = -vec2_dot(from, move);
    double discriminant = inwards * inwards - vec2_dot(move, move) * outside;
    if (inwards <= 0 || discriminant < 0)
        return INFINITY;
    return fmax(0, (inwards - sqrt(discriminant)) / vec2_dot(move, move));
}

static double limit_for(const Course *course, const RaceCar *me, const RaceCar *other)
{
    double speed = speed_along(course, me), other_speed = speed_along(course, other);
    Vec2 from = vec2_sub(other->car.pose.position, me->car.pose.position);
    for (int step = 1; step <= STEPS; step++) {
        Pose mine = pose_after(course, me, speed, step * CROSSING.step);
        Pose theirs = pose_after(course, other, other_speed, step * CROSSING.step);
        Vec2 to = vec2_sub(theirs.position, mine.position);
        double share = share_until_danger(from, to);
        if (share <= 1) {
            double seconds = (step - 1 + share) * CROSSING.step;
            double apart =
                other->station.distance - me->station.distance + (other_speed - speed) * seconds;
            bool crosses = fabs(sin(mine.heading - theirs.heading)) > CROSSING.slant &&
                           fabs(remainder(apart, course->length)) > CROSSING.stretch;
            // The later car is the one that has the other more squarely in front of it.
            Vec2 headings =
                vec2_add(vec2_from_heading(mine.heading), vec2_from_heading(theirs.heading));
            bool later = vec2_dot(vec2_lerp(from, to, share), headings) > 0;
            return crosses && later ? fabs(speed) * seconds / (seconds + CROSSING.margin)
                                    : INFINITY;
        }
        from = to;
    }
    return INFINITY;
}

double crossing_speed_limit(const Race *race, int car)
{
    const RaceCar *me = &race->cars[car];
    double limit = INFINITY;
    if (!race->crosses)
        return limit;
    list_each (other, race->cars) {
        double closing = vec2_length(me->car.velocity) + vec2_length(other->car.velocity);
        double reach = CROSSING.danger + (closing + 2 * CROSSING.eager) * STEPS * CROSSING.step;
        double apart =
            remainder(other->station.distance - me->station.distance, race->course.length);
        if (fabs(apart) > CROSSING.stretch &&
            vec2_distance(me->car.pose.position, other->car.pose.position) < reach)
            limit = fmin(limit, limit_for(&race->course, me, other));
    }
    return limit;
}
