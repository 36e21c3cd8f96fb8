#include "traffic/motorist.h"

#include "core/list.h"
#include "physics/grip.h"
#include "traffic/exits.h"
#include "traffic/lane_path.h"
#include "traffic/signals.h"

#define INDICATE_FROM 35.0  // metres before the stop line
#define INDICATE_TO 4.0     // metres before the next stretch
#define THROWN 40.0         // metres along its path, at most, that a hit moves a car
#define LONGEST_MOVEMENT 48 // roads, after which it stops wherever it is
#define GIVE_WAY_SPEED 6.5  // m/s over the line

// Metres of path.
static const struct {
    double ahead;  // beyond the distance in which it would stop
    double behind; // its tail
    double run_up; // behind a car that starts outside any stretch
} KEPT = {.ahead = 40, .behind = 12, .run_up = 3};

static const struct {
    double headway;  // seconds
    double rest_gap; // metres
    double braking;  // m/s² that are comfortable
    double hardest;  // m/s² that the brakes can give
    double reaction; // seconds in which it makes up a difference from the planned speed
} FOLLOWING = {.headway = 1, .rest_gap = 2, .braking = 2.5, .hardest = 9, .reaction = 0.4};

static const struct {
    double coasting;      // m/s² lost with neither pedal down
    double crawl;         // m/s under which it either pulls away firmly or waits
    double pull;          // share of its acceleration that is worth pulling away for
    double lateral_error; // metres off the path at which it is off its lane
    double skew;          // radians off the path at which it is
    double inset;         // wheelbases inside the path, for each radian that it bends in one
} STEERING = {
    .coasting = 1.5, .crawl = 0.7, .pull = 0.7, .lateral_error = 0.8, .skew = 0.5, .inset = 0.3};

// Along a run of lanes, the first of which it arrives by.
static Movement movement_along(World *world, const Lane *lanes, int count)
{
    const Road *first = world_road(world, lanes[0].road.id);
    Movement movement = {
        .major = first->roundabout || (first->kind != ROAD_STREET && !road_is_minor(first)),
        .joins_roundabout =
            !first->roundabout && world_road(world, lanes[count - 1].road.id)->roundabout};
    for (int i = 1; i < count; i++) {
        const Junction *junction = world_road_start(world, lanes[i].road);
        const JunctionArm *entry = junction_arm(junction, road_reverse(lanes[i - 1].road));
        // Only the first rule is obeyed, since nobody stops before the next stretch.
        if (movement.entry == ENTRY_FREE) {
            movement.entry = entry->entry;
            movement.signal_phase = signal_phase(junction, entry);
        }
        if (!movement.has_blind_end && arrlen(junction->arms) == 1 &&
            road_is_minor(world_road(world, entry->road.id))) {
            movement.has_blind_end = true;
            movement.blind_road = lanes[i - 1].road;
        }
        if (movement.turn == TURN_NONE && !world_road(world, lanes[i].road.id)->roundabout)
            movement.turn = exit_side(world, lanes[i - 1].road, lanes[i].road);
    }
    movement.crosses_oncoming = movement.turn != TURN_NONE && movement.turn != kerbside_turn(world);
    return movement;
}

static void leg_free(Leg *leg)
{
    list_each (conflict, leg->conflicts)
        arrfree(conflict->clearances);
    arrfree(leg->conflicts);
    arrfree(leg->sweep);
}

static Stretch makeshift_stretch(Lane lane, double end)
{
    return (Stretch){lane, fmax(0, end - 1), end, ~lane_key(lane), .is_makeshift = true};
}

static LineUser line_user(const Motorist *motorist)
{
    return (LineUser){&motorist->profile, motorist->is_steered};
}

static void add_stretch(Motorist *motorist, World *world, Leg leg)
{
    Path *path = &motorist->path;
    const Stretch *stretch = &leg.stretch;
    path_add_lanes(path, world, &stretch->lane, 1, stretch->begin, stretch->end,
                   line_user(motorist));
    leg.end = path_length(path);
    arrput(motorist->legs, leg);
    path_limit_speeds(path, leg.stop_line, motorist->profile.cornering, FOLLOWING.braking);
}

void motorist_start(Motorist *motorist, const Navigator *navigator, Lane lane, Vec2 position)
{
    World *world = navigator->world;
    motorist_free(motorist);
    Path centre_line = {0};
    path_add_centre_line(&centre_line, world_road(world, lane.road.id), lane.road.reversed);
    double length = path_length(&centre_line);
    double along = path_project(&centre_line, position, 0, length), behind = along - KEPT.run_up;
    path_free(&centre_line);

    Leg leg = {.claim = PLACED};
    if (!stretch_find(navigator->stretches, world, lane, behind, &leg.stretch) ||
        leg.stretch.begin > along) {
        double stop = length - lane_margin(world, road_reverse(lane.road));
        leg.stretch = makeshift_stretch(lane, fmax(fmin(behind, stop), fmin(1, length / 2)));
    }
    add_stretch(motorist, world, leg);
    motorist->along = path_project(&motorist->path, position, 0, INFINITY);
}

void motorist_free(Motorist *motorist)
{
    list_each (leg, motorist->legs)
        leg_free(leg);
    arrfree(motorist->legs);
    path_free(&motorist->path);
}

void motorist_heed_weather(Motorist *motorist, VehicleKind kind, const Weather *weather)
{
    car_spec_set_grip(&motorist->spec, &VEHICLES[kind].car, weather_grip(weather));
    motorist->caution = 1 - weather_pace(weather);
}

bool motorist_needs_leg(const Motorist *motorist)
{
    const Leg *last = &arrlast(motorist->legs);
    double speed = motorist->speed;
    double stopping = speed * speed / (2 * FOLLOWING.braking) + speed * FOLLOWING.headway;
    return last->claim == PLACED || last->exit < motorist_nose(motorist) ||
           last->end < motorist->along + stopping + KEPT.ahead;
}

void motorist_add_leg(Motorist *motorist, const Navigator *navigator)
{
    World *world = navigator->world;
    Stretch last = arrlast(motorist->legs).stretch;
    Leg leg = {.from = last.key, .stop_line = path_length(&motorist->path)};
    Lane *lanes = NULL, lane = last.lane;
    arrput(lanes, lane);
    bool found = stretch_find(navigator->stretches, world, lane, last.end, &leg.stretch) &&
                 leg.stretch.begin >= last.end;
    while (!found && arrlen(lanes) < LONGEST_MOVEMENT) {
        lane = navigator->choose(navigator->context, lanes);
        arrput(lanes, lane);
        found = stretch_find(navigator->stretches, world, lane, 0, &leg.stretch);
    }
    if (!found)
        leg.stretch = makeshift_stretch(lane, world_road(world, lane.road.id)->length / 2);

    int count = (int)arrlen(lanes);
    leg.movement = movement_along(world, lanes, count);
    PathPoint *line = &arrlast(motorist->path.points);
    if (leg.movement.entry == ENTRY_GIVE_WAY)
        line->speed = fmin(line->speed, GIVE_WAY_SPEED);
    path_add_lanes(&motorist->path, world, lanes, count, last.end, leg.stretch.begin,
                   line_user(motorist));
    leg.exit = path_length(&motorist->path);
    add_stretch(motorist, world, leg);
    arrfree(lanes);
}

void motorist_plan_ahead(Motorist *motorist, const Navigator *navigator)
{
    while (motorist_needs_leg(motorist))
        motorist_add_leg(motorist, navigator);
    while (motorist_tail(motorist) > motorist->legs[0].end && motorist->legs[1].claim) {
        leg_free(&motorist->legs[0]);
        arrdel(motorist->legs, 0);
        path_drop_before(&motorist->path, motorist_tail(motorist) - KEPT.behind);
    }
}

void motorist_keep_legs(Motorist *motorist, ptrdiff_t count)
{
    for (ptrdiff_t i = count; i < arrlen(motorist->legs); i++)
        leg_free(&motorist->legs[i]);
    arrsetlen(motorist->legs, (size_t)count);
    path_drop_after(&motorist->path, arrlast(motorist->legs).end);
}

Leg *motorist_junction(const Motorist *motorist)
{
    Leg *leg = motorist->legs;
    while (leg < &arrlast(motorist->legs) && !motorist_has_to_cross(motorist, leg))
        leg++;
    return leg;
}

double motorist_to_stop_line(const Motorist *motorist)
{
    return motorist_junction(motorist)->stop_line - motorist_nose(motorist);
}

static Pose pose_between(Vec2 rear, Vec2 front)
{
    return (Pose){vec2_lerp(rear, front, 0.5), vec2_heading(vec2_sub(front, rear))};
}

Pose motorist_pose(const Motorist *motorist, double along)
{
    return pose_between(path_at(&motorist->path, along - motorist->spec.wheelbase / 2).position,
                        path_at(&motorist->path, along + motorist->spec.wheelbase / 2).position);
}

Pose motorist_carry(const Motorist *motorist, Car *car)
{
    double wheelbase = motorist->spec.wheelbase;
    PathPoint rear = path_at(&motorist->path, motorist->along - wheelbase / 2);
    PathPoint front = path_at(&motorist->path, motorist->along + wheelbase / 2);
    car->y = (rear.height + front.height) / 2;
    car->slope = car->ground_slope =
        vec2_scale(vec2_sub(front.position, rear.position),
                   (front.height - rear.height) / (wheelbase * wheelbase));
    return pose_between(rear.position, front.position);
}

double motorist_idm_acceleration(const Motorist *motorist, Leader lead)
{
    double speed = motorist->speed, most = motorist->profile.acceleration;
    double planned = path_at(&motorist->path, motorist->along + speed * FOLLOWING.reaction).speed;
    planned *= 1 - motorist->caution;
    double closing = speed * (speed - lead.speed) / (2 * sqrt(most * FOLLOWING.braking));
    double wanted_gap = FOLLOWING.rest_gap + fmax(0, speed * FOLLOWING.headway + closing);
    double crowding = wanted_gap / fmax(lead.gap, 0.01);
    double speed_ratio = speed / fmax(planned, motorist->profile.town_speed);
    double model =
        most * (1 - speed_ratio * speed_ratio * speed_ratio * speed_ratio - crowding * crowding);
    // The model alone would lag behind a plan that slows for a bend.
    return fmax(-fmin(FOLLOWING.hardest, motorist->spec.braking),
                fmin(model, (planned - speed) / FOLLOWING.reaction));
}

Indicator motorist_indicator(const Motorist *motorist)
{
    if (motorist->offset != 0)
        return motorist->offset > 0 ? INDICATOR_RIGHT : INDICATOR_LEFT;
    const Leg *leg = motorist_junction(motorist);
    Turn turn = leg->movement.turn;
    if (turn == TURN_NONE || turn == TURN_BACK || motorist_to_stop_line(motorist) > INDICATE_FROM ||
        motorist->along > leg->exit - INDICATE_TO)
        return INDICATOR_OFF;
    return turn == TURN_RIGHT ? INDICATOR_RIGHT : INDICATOR_LEFT;
}

static void locate(Motorist *motorist, const Car *car)
{
    motorist->along = motorist->driver.progress;
    motorist->speed = fmax(0, car_speed(car));
    Pose in_line = motorist_pose(motorist, motorist->along);
    Vec2 away = vec2_sub(car->pose.position, in_line.position);
    motorist->lateral_error = vec2_cross(vec2_from_heading(in_line.heading), away);
    motorist->off_lane = vec2_length(away) > STEERING.lateral_error || motorist->offset != 0 ||
                         motorist_junction(motorist)->intruded ||
                         fabs(angle_between(in_line.heading, car->pose.heading)) > STEERING.skew;
}

void motorist_locate_on_path(Motorist *motorist, const Car *car)
{
    double along = path_project(&motorist->path, car->pose.position, motorist->along - THROWN,
                                motorist->along + THROWN);
    motorist->driver = (Driver){.progress = along, .milestone = along};
    locate(motorist, car);
}

// Metres to the right. A driver keeps the rear axle on the path, so in a turn the front wheels
// would swing wide, on to the kerb or into a waiting car. This shares the swing between the axles.
static double inset_in_turn(const Motorist *motorist)
{
    Turn turn = motorist_junction(motorist)->movement.turn;
    if (turn == TURN_NONE || turn == TURN_BACK || motorist_to_stop_line(motorist) > 0)
        return 0;
    double wheelbase = motorist->spec.wheelbase, along = motorist->along;
    double bend = angle_between(motorist_pose(motorist, along).heading,
                                motorist_pose(motorist, along + wheelbase).heading);
    return bend * wheelbase * STEERING.inset;
}

CarControls motorist_steer(Motorist *motorist, const Car *car)
{
    bool crawling = motorist->speed < STEERING.crawl;
    bool backing = motorist->driver.reversing > 0 && motorist->wedged_for > 0;
    bool waits = !backing && crawling &&
                 motorist->acceleration < STEERING.pull * motorist->profile.acceleration;
    CarControls controls = driver_step_overridden(
        &motorist->driver, &DRIVER_SPEC_DEFAULT, &motorist->path, car, &motorist->spec,
        (DriverOverride){motorist->offset + inset_in_turn(motorist), waits ? 0 : INFINITY});
    locate(motorist, car);
    double push =
        motorist->acceleration + STEERING.coasting + car_grade_resistance(car, &motorist->spec);
    double pedal = push / (push > 0 ? motorist->spec.acceleration : motorist->spec.braking);
    if (!crawling)
        controls.throttle = fmin(controls.throttle, pedal);
    return controls;
}
