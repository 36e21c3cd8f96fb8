#include "traffic/motorist.h"

#include "traffic/signals.h"

#define LONG_VEHICLE 8.0   // metres
#define SHARP_TURN 0.25    // the cosine of the angle between two arms
#define INDICATE_FROM 35.0 // metres before the stop line

static const struct {
    double headway;  // seconds
    double rest_gap; // metres
    double braking;  // m/s² that are comfortable
    double hardest;  // m/s² that the brakes can give
    double reaction; // seconds in which it makes up a difference from the planned speed
} FOLLOWING = {.headway = 1.2, .rest_gap = 2, .braking = 2.5, .hardest = 9, .reaction = 0.4};

static const struct {
    double coasting;      // m/s² lost with neither pedal down
    double crawl;         // m/s under which it either pulls away firmly or waits
    double pull;          // share of its acceleration that is worth pulling away for
    double lateral_error; // metres off the path at which it is off its lane
    double skew;          // radians off the path at which it is
} STEERING = {.coasting = 1.5, .crawl = 0.7, .pull = 0.7, .lateral_error = 0.8, .skew = 0.5};

static Movement movement_between(World *world, Lane lane, Lane next, double length)
{
    int lanes = lane_count(world, lane.road);
    bool major = world_road(world, lane.road.id)->kind != ROAD_STREET;
    const Junction *junction = world_road_start(world, next.road);
    const JunctionArm *entry = junction_arm(junction, road_reverse(lane.road));
    const JunctionArm *exit = junction_arm(junction, next.road);
    Turn turn = junction_turn(entry, exit);
    int proper = turn == TURN_NONE ? next.number : turn == TURN_RIGHT ? lanes - 1 : 0;
    return (Movement){
        .junction = feature_id_key(junction->id),
        .from = lane_key(lane),
        .to = lane_key(next),
        .entry_arm = (int)(entry - junction->arms),
        .exit_arm = (int)(exit - junction->arms),
        .turn = turn,
        .has_signals = junction->control == CONTROL_SIGNALS,
        .signal_phase = signal_phase(junction, entry),
        .major = major,
        .crosses_adjacent_lane = lane.number != proper,
        .blocks_junction = (turn != TURN_NONE && length > LONG_VEHICLE) ||
                           vec2_dot(entry->direction, exit->direction) > SHARP_TURN,
    };
}

static double speed_limit(const Motorist *motorist, World *world, Lane lane)
{
    return world_road(world, lane.road.id)->kind == ROAD_COUNTRY ? motorist->profile.country_speed
                                                                 : motorist->profile.town_speed;
}

void motorist_set_lanes(Motorist *motorist, World *world, Lane lane, Lane next)
{
    motorist->lane = lane;
    motorist->next = next;
    motorist->movement = movement_between(world, lane, next, motorist->spec.length);
    motorist->claimed = motorist->waiting_for_claim = motorist->intruding = false;
    motorist->waited = motorist->offset = 0;

    Path *path = &motorist->path;
    path_free(path);
    path_add_lane(path, world, lane, speed_limit(motorist, world, lane));
    motorist->stop_line = path_length(path);
    path_add_connector(path, world, lane, next, motorist->profile.town_speed);
    motorist->exit = path_length(path);
    path_add_lane(path, world, next, speed_limit(motorist, world, next));
    // The plan ends at rest, so it is never too fast for whatever the junction after may ask.
    path_plan_speeds(path, motorist->profile.cornering, FOLLOWING.braking);
}

bool motorist_is_through(const Motorist *motorist)
{
    return motorist->along - motorist->spec.length / 2 > motorist->exit;
}

void motorist_advance_lane(Motorist *motorist, World *world, Lane after_next)
{
    motorist->along -= motorist->exit;
    driver_change_path(&motorist->driver, motorist->along);
    motorist_set_lanes(motorist, world, motorist->next, after_next);
}

double motorist_to_stop_line(const Motorist *motorist)
{
    return motorist->stop_line - motorist->along - motorist->spec.length / 2;
}

Pose motorist_pose(const Motorist *motorist, double along)
{
    Vec2 rear = path_at(&motorist->path, along - motorist->spec.wheelbase / 2).position;
    Vec2 front = path_at(&motorist->path, along + motorist->spec.wheelbase / 2).position;
    return (Pose){vec2_lerp(rear, front, 0.5), vec2_heading(vec2_sub(front, rear))};
}

double motorist_idm_acceleration(const Motorist *motorist, Leader lead)
{
    double speed = motorist->speed, most = motorist->profile.acceleration;
    double planned = path_at(&motorist->path, motorist->along + speed * FOLLOWING.reaction).speed;
    double closing = speed * (speed - lead.speed) / (2 * sqrt(most * FOLLOWING.braking));
    double wanted_gap = FOLLOWING.rest_gap + fmax(0, speed * FOLLOWING.headway + closing);
    double crowding = wanted_gap / fmax(lead.gap, 0.01);
    double speed_ratio = speed / fmax(planned, motorist->profile.town_speed);
    double model =
        most * (1 - speed_ratio * speed_ratio * speed_ratio * speed_ratio - crowding * crowding);
    // The model alone would lag behind a plan that slows for a bend.
    return fmax(-FOLLOWING.hardest, fmin(model, (planned - speed) / FOLLOWING.reaction));
}

Indicator motorist_indicator(const Motorist *motorist)
{
    if (motorist->offset != 0)
        return motorist->offset > 0 ? INDICATOR_RIGHT : INDICATOR_LEFT;
    if (motorist->movement.turn == TURN_NONE || motorist_to_stop_line(motorist) > INDICATE_FROM ||
        motorist->along > motorist->exit - LANE_SETBACK / 2)
        return INDICATOR_OFF;
    return motorist->movement.turn == TURN_RIGHT ? INDICATOR_RIGHT : INDICATOR_LEFT;
}

static void locate(Motorist *motorist, const Car *car)
{
    motorist->along = motorist->driver.progress;
    motorist->speed = fmax(0, car_speed(car));
    Pose in_line = motorist_pose(motorist, motorist->along);
    Vec2 away = vec2_sub(car->pose.position, in_line.position);
    motorist->lateral_error = vec2_cross(vec2_from_heading(in_line.heading), away);
    motorist->off_lane = vec2_length(away) > STEERING.lateral_error || motorist->offset != 0 ||
                         motorist->intruding ||
                         fabs(angle_between(in_line.heading, car->pose.heading)) > STEERING.skew;
}

void motorist_locate_on_path(Motorist *motorist, const Car *car)
{
    double along = path_project(&motorist->path, car->pose.position, 0, INFINITY);
    motorist->driver = (Driver){.progress = along, .milestone = along};
    locate(motorist, car);
}

CarControls motorist_steer(Motorist *motorist, const Car *car)
{
    bool crawling = motorist->speed < STEERING.crawl;
    bool waits =
        crawling && motorist->acceleration < STEERING.pull * motorist->profile.acceleration;
    CarControls controls = driver_step_overridden(
        &motorist->driver, &DRIVER_SPEC_DEFAULT, &motorist->path, car, &motorist->spec,
        (DriverOverride){motorist->offset, waits ? 0 : INFINITY});
    locate(motorist, car);
    double push = motorist->acceleration + STEERING.coasting;
    double pedal = push / (push > 0 ? motorist->spec.acceleration : motorist->spec.braking);
    if (!crawling)
        controls.throttle = fmin(controls.throttle, pedal);
    return controls;
}
