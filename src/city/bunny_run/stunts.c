#include "city/bunny_run/stunts.h"

#include "core/list.h"

#define MOST_CREDIT 120.0 // metres
#define POINT_STEP 5

static const struct {
    double gap, clear;  // metres: near enough to count, and far enough to be past
    double own, other;  // m/s that the player and the other car must each be doing
    double relative;    // m/s between them
    double price;       // metres of credit
    double least, most; // points, from the widest gap to none
} NEAR_MISS = {.gap = 1.1,
               .clear = 2.5,
               .own = 11,
               .other = 2,
               .relative = 6,
               .price = 15,
               .least = 20,
               .most = 60};

static const struct {
    double tyres;    // how hard they must slide, 0 to 1
    double angle;    // radians between the car's heading and its travel
    double speed;    // m/s
    double pause;    // seconds of grip that end a slide
    double shortest; // metres
    double points;   // for each metre
} SLIDE = {.tyres = 0.3, .angle = 0.15, .speed = 8, .pause = 0.3, .shortest = 6, .points = 2};

static const struct {
    double closing;        // m/s; anything gentler is a nudge
    double own;            // m/s under which the player is not to blame
    double crash_cooldown; // seconds
} CRASH = {.closing = 4, .own = 3, .crash_cooldown = 1};

void stunts_begin(Stunts *stunts, double distance_to_goal)
{
    list_clear(stunts->near_misses);
    stunts->best_distance = distance_to_goal;
}

void stunts_free(Stunts *stunts)
{
    arrfree(stunts->near_misses);
}

static int round_points(double points)
{
    return POINT_STEP * (int)lround(points / POINT_STEP);
}

static double gap_to(const City *city, const TrafficCar *other)
{
    Pose pose = other->car.pose;
    if (vec2_distance(pose.position, city->car.pose.position) > other->length + city->spec.length)
        return INFINITY;
    Obb obb = {pose.position, vec2_from_heading(pose.heading), other->length / 2, other->width / 2};
    return obb_gap(car_obb(city->car.pose, &city->spec), obb);
}

static bool is_daring(const Car *car, const Car *other)
{
    return vec2_length(car->velocity) > NEAR_MISS.own &&
           vec2_length(other->velocity) > NEAR_MISS.other &&
           vec2_distance(car->velocity, other->velocity) > NEAR_MISS.relative;
}

static NearMiss *find_brush(const Stunts *stunts, int id)
{
    list_each (near_miss, stunts->near_misses)
        if (near_miss->id == id)
            return near_miss;
    return NULL;
}

// A near miss is paid once the cars have drawn apart, when it is sure to be a miss.
static int judge_pass(Stunts *stunts, const City *city, const TrafficCar *other)
{
    double gap = gap_to(city, other);
    bool touched = city->hit_car_id == other->id;
    NearMiss *near_miss = find_brush(stunts, other->id);
    if (!near_miss) {
        if (touched || (gap < NEAR_MISS.gap && is_daring(&city->car, &other->car)))
            arrput(stunts->near_misses, ((NearMiss){other->id, gap, touched}));
        return 0;
    }
    near_miss->gap = fmin(near_miss->gap, gap);
    near_miss->settled |= touched || stunts->crash_cooldown > 0;
    if (near_miss->settled || gap < NEAR_MISS.clear)
        return 0;
    near_miss->settled = true;
    if (stunts->credit < NEAR_MISS.price)
        return 0;
    stunts->credit -= NEAR_MISS.price;
    return round_points(
        lerp(NEAR_MISS.most, NEAR_MISS.least, fmax(0, near_miss->gap) / NEAR_MISS.gap));
}

static bool is_sliding(const Car *car)
{
    double slip = fabs(angle_between(car->pose.heading, vec2_heading(car->velocity)));
    return !car->off_road && car->slide > SLIDE.tyres && slip > SLIDE.angle && slip < M_PI_2 &&
           vec2_length(car->velocity) > SLIDE.speed;
}

// A slide is paid once the car has come out of it.
static int judge_slide(Stunts *stunts, const Car *car)
{
    if (stunts->crash_cooldown == 0 && is_sliding(car)) {
        double metres = fmin(vec2_length(car->velocity) * TICK, stunts->credit);
        stunts->credit -= metres;
        stunts->slid += metres;
        stunts->time_since_slide = 0;
        return 0;
    }
    stunts->time_since_slide += TICK;
    if (stunts->time_since_slide < SLIDE.pause)
        return 0;
    double metres = stunts->slid;
    stunts->slid = 0;
    return metres < SLIDE.shortest ? 0 : round_points(metres * SLIDE.points);
}

static bool has_crashed(const City *city)
{
    return city->teleported || (city->impact.closing_speed > CRASH.closing &&
                                vec2_length(city->car_before.velocity) > CRASH.own);
}

StuntScore stunts_step(Stunts *stunts, const City *city, double distance_to_goal)
{
    double gained = fmax(0, stunts->best_distance - distance_to_goal);
    stunts->best_distance -= gained;
    stunts->credit = fmin(stunts->credit + gained, MOST_CREDIT);

    StuntScore earned = {0};
    stunts->crash_cooldown = fmax(0, stunts->crash_cooldown - TICK);
    if (has_crashed(city)) {
        earned.crashed = stunts->crash_cooldown == 0;
        stunts->crash_cooldown = CRASH.crash_cooldown;
        stunts->slid = 0;
    }
    list_each (other, city->traffic.cars)
        earned.near_miss += judge_pass(stunts, city, other);
    earned.slide = judge_slide(stunts, &city->car);
    return earned;
}
