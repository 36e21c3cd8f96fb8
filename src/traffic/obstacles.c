#include "traffic/obstacles.h"

#include "core/list.h"

static const struct {
    double least, seconds; // metres that it looks ahead at rest, and seconds of travel more
    double step;           // metres between the places that it tries
    double margin;         // metres that it keeps from anything
    double in_lane;        // likewise, from a car that is keeping to its own lane
    double merge;          // metres in which a car out of line gets to where it means to be
    double foresight;      // seconds ahead that it expects a crossing car to keep going
    double yielding;       // likewise, an oncoming car that it would turn across
    double crossing;       // m/s at which a car is crossing, or oncoming
    double on_lock;        // metres that it looks along the circle that it is driving
} LOOK = {.least = 45,
          .seconds = 2.5,
          .step = 0.5,
          .margin = 0.35,
          .in_lane = 0.1,
          .merge = 6,
          .foresight = 1.5,
          .yielding = 3.5,
          .crossing = 3,
          .on_lock = 3};

static const struct {
    double beyond;  // metres past the obstacle at which it pulls in
    double pull_in; // metres that doing so takes
    double seconds; // for which others must stay out of the way
} PASSING = {.beyond = 3, .pull_in = 10, .seconds = 6};

static const struct {
    double gap;      // metres to a car at which it can go no further
    double speed;    // m/s under which that car is standing
    double patience; // seconds before it backs up
    double back_up;  // seconds for which it does
    double room;     // metres that this needs
} WEDGED = {.gap = 3, .speed = 0.3, .patience = 2.5, .back_up = 1.1, .room = 4.5};

static Obb obb_at(const Motorist *motorist, double ahead)
{
    Pose pose = motorist_pose(motorist, motorist->along + ahead);
    double aside =
        lerp(motorist->lateral_error, motorist->offset, smoothstep(0, LOOK.merge, ahead));
    pose.position = pose_point(pose, 0, aside);
    return car_obb(pose, &motorist->spec);
}

// The ground that an obstacle covers in the next so many seconds.
static Obb swept(const Obstacle *obstacle, double seconds)
{
    Obb obb = obstacle->obb;
    double travel = vec2_dot(obstacle->velocity, obb.forward) * seconds;
    obb.centre = vec2_add_scaled(obb.centre, obb.forward, travel / 2);
    obb.half_length += fabs(travel) / 2;
    return obb;
}

// Metres that the motorist can go before it comes too close to that ground, or INFINITY.
static double free_run(const Motorist *motorist, const Obstacle *obstacle, double seconds,
                       double range)
{
    Obb obb = swept(obstacle, seconds);
    const Path *path = &motorist->path;
    double nearest = path_project(path, obb.centre, motorist->along, motorist->along + range);
    double reach = obb.half_length + obb.half_width + motorist->spec.length / 2;
    double aside = fmax(fabs(motorist->lateral_error), fabs(motorist->offset));
    PathPoint beside = path_at(path, nearest);
    if (vec2_distance(beside.position, obb.centre) > reach + aside ||
        fabs(beside.height - obstacle->height) > SAME_LEVEL)
        return INFINITY;

    // What is close already stops it only if going on would bring it closer.
    double least = fmin(obstacle->off_lane ? LOOK.margin : LOOK.in_lane,
                        obb_gap(obb_at(motorist, 0), obb) - 0.02);
    double first = fmax(0, nearest - motorist->along - reach - LOOK.step);
    for (int i = 0; i * LOOK.step < 2 * reach; i++)
        if (obb_gap(obb_at(motorist, first + (i + 1) * LOOK.step), obb) < least)
            return first + i * LOOK.step;
    return INFINITY;
}

static Leader lead_from(const Motorist *motorist, const Obstacle *obstacle, double range)
{
    Vec2 forward = vec2_from_heading(path_pose(&motorist->path, motorist->along).heading);
    double along = vec2_dot(forward, obstacle->velocity);
    bool crossing =
        obstacle->off_lane && fabs(vec2_cross(forward, obstacle->velocity)) > LOOK.crossing;
    Leader lead = {free_run(motorist, obstacle, crossing ? LOOK.foresight : 0, range), along};

    // The player makes no claim on a junction, but has the right of way over a turn across it.
    if (!obstacle->off_lane || !motorist_junction(motorist)->movement.crosses_oncoming ||
        along > -LOOK.crossing)
        return lead;
    double gap = free_run(motorist, obstacle, LOOK.yielding, range);
    return gap < lead.gap ? (Leader){gap} : lead;
}

ObstacleHit obstacles_find_ahead(const Motorist *motorist, Vec2 position, const Obstacle *obstacles)
{
    ObstacleHit first = {{INFINITY}};
    double range = LOOK.least + LOOK.seconds * motorist->speed;
    list_each (obstacle, obstacles) {
        Vec2 apart = vec2_sub(obstacle->obb.centre, position);
        if (obstacle->motorist == motorist || vec2_dot(apart, apart) > range * range)
            continue;
        Leader lead = lead_from(motorist, obstacle, range);
        if (lead.gap < first.lead.gap)
            first = (ObstacleHit){lead, obstacle};
    }
    return first;
}

ObstacleHit obstacles_find_on_lock(const Motorist *motorist, const Car *car, const Obstacle *all)
{
    for (int i = 0; i * LOOK.step < LOOK.on_lock; i++) {
        Pose pose = driver_predict_pose(car, &motorist->spec, (i + 1) * LOOK.step);
        Obb obb = car_obb(pose, &motorist->spec);
        list_each (obstacle, all)
            if (obstacle->motorist != motorist && fabs(obstacle->height - car->y) < SAME_LEVEL &&
                vec2_length(obstacle->velocity) < LOOK.crossing && obb_overlaps(obb, obstacle->obb))
                return (ObstacleHit){{i * LOOK.step}, obstacle};
    }
    return (ObstacleHit){{INFINITY}};
}

void obstacles_try_passing(Motorist *motorist, World *world, ObstacleHit hit, const Obstacle *all)
{
    const Obstacle *blocker = hit.obstacle;
    double run =
        hit.lead.gap + 2 * blocker->obb.half_length + motorist->spec.length + PASSING.beyond;
    if (run + PASSING.pull_in / 2 > motorist_to_stop_line(motorist))
        return;

    Lane lane = motorist->legs->stretch.lane;
    const Road *road = world_road(world, lane.road.id);
    if (road->lanes[0] + road->lanes[1] < 2)
        return;
    bool kerbside = lane.number + 1 < lane_count(world, lane.road);
    double offset = (kerbside ? 1 : -1) * kerb_side(world) * fmin(road->lane_width, LANE_WIDTH);
    double height = path_at(&motorist->path, motorist->along).height,
           length = run + PASSING.pull_in;
    Pose middle = path_pose(&motorist->path, motorist->along + length / 2);
    Pose end = path_pose(&motorist->path, motorist->along + length - PASSING.pull_in / 2);
    Obb beside = {pose_point(middle, 0, offset), vec2_from_heading(middle.heading),
                  (length + motorist->spec.length) / 2, motorist->spec.width / 2 + LOOK.margin};
    list_each (obstacle, all) {
        Obb coming = swept(obstacle, PASSING.seconds);
        if (obstacle->motorist != motorist && fabs(obstacle->height - height) < SAME_LEVEL &&
            (obb_gap(beside, coming) < 0 ||
             obb_gap(car_obb(end, &motorist->spec), obstacle->obb) < 1))
            return;
    }
    motorist->offset = offset;
    motorist->pass_end = motorist->along + run;
}

static bool has_room_behind(const Motorist *motorist, const Car *car, const Obstacle *all)
{
    Obb behind =
        car_obb((Pose){pose_point(car->pose, -WEDGED.room, 0), car->pose.heading}, &motorist->spec);
    list_each (obstacle, all)
        if (obstacle->motorist != motorist && fabs(obstacle->height - car->y) < SAME_LEVEL &&
            obb_overlaps(behind, obstacle->obb))
            return false;
    return true;
}

void obstacles_work_free(Motorist *motorist, const Car *car, ObstacleHit hit, const Obstacle *all,
                         double seconds)
{
    Driver *driver = &motorist->driver;
    if (driver->reversing > 0 && motorist->wedged_for > 0)
        return;
    bool wedged =
        hit.obstacle && !hit.obstacle->off_lane && hit.lead.gap < WEDGED.gap &&
        motorist->speed < WEDGED.speed && vec2_length(hit.obstacle->velocity) < WEDGED.speed &&
        vec2_dot(hit.obstacle->obb.forward, vec2_from_heading(car->pose.heading)) < M_SQRT1_2;
    motorist->wedged_for = wedged ? motorist->wedged_for + seconds : 0;
    if (motorist->wedged_for < WEDGED.patience)
        return;
    // The driver counts no time while it waits.
    driver->stalled_for += seconds;
    driver->gave_up = driver->stalled_for > DRIVER_SPEC_DEFAULT.patience;
    if (has_room_behind(motorist, car, all))
        driver->reversing = WEDGED.back_up;
}
