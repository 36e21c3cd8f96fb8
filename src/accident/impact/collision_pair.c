#include "accident/impact/collision_pair.h"

#include "accident/impact/hulls.h"
#include "accident/impact/rigid.h"
#include "core/list.h"

static const double SKIN = 1e-6;          // metres of overlap or gap that are only rounding
static const double EPISODE_BREAK = 0.25; // seconds apart that end an episode of contact
static const double MIN_STEP = 1.0 / 64;  // of a tick
static const int BISECTIONS = 20;         // which find a time of impact to 10 ns

// For a tick in which a pair moves further than cars at SCENE_MAX_SPEED would. Its speed may then
// be far from even, and a 64th of its travel far longer than a car.
static const struct {
    double travel;      // metres in a tick
    double peak_factor; // the highest speed, as a multiple of the tick's mean
    double min_step;    // metres
    int max_steps;      // of that length, so that a long graze stays cheap
} FAST_PAIR = {
    .travel = 2 * SCENE_MAX_SPEED * TICK, .peak_factor = 3, .min_step = 0.1, .max_steps = 512};

// A car that keeps to its keyframes pushes another aside as if it were this many times heavier.
static const double UNSTOPPABLE = 1e6;

static const double THROW_CLEARANCE = 2.5; // metres from a vehicle's side to someone thrown aside

// A touch that a driver drives on from.
static const struct {
    double max_delta_v; // m/s
    double max_depth;   // metres of overlap, beyond which they are pressing on each other
    double min_speed;   // m/s, below which a car stops for any touch
    double wall_time;   // seconds within which a car must be past a wall
} GRAZE = {.max_delta_v = 0.5, .max_depth = 0.1, .min_speed = 2, .wall_time = 0.5};

static int building_index(const Simulation *sim, int body)
{
    return body - (int)arrlen(sim->scene->cars);
}

// How many of the two bodies are cars, which come first.
static int car_count(const Simulation *sim, const int bodies[2])
{
    return building_index(sim, bodies[1]) < 0 ? 2 : 1;
}

// A pair at rest is skipped, which keeps a pile-up cheap.
static inline bool all_at_rest(const Simulation *sim, const int bodies[2])
{
    return sim->cars[bodies[0]].at_rest &&
           (car_count(sim, bodies) == 1 || sim->cars[bodies[1]].at_rest);
}

static void colliders_at(const Simulation *sim, const int bodies[2], double time,
                         Collider colliders[2])
{
    for (int i = 0; i < 2; i++) {
        int building = building_index(sim, bodies[i]);
        if (building >= 0) {
            colliders[i] = collider_of_building(obb_from_aabb(sim->scene->buildings[building].box));
            continue;
        }
        const SimulatedCar *car = &sim->cars[bodies[i]];
        colliders[i] = trajectory_collider(
            car->trajectory, time == sim->to ? car->after : trajectory_at(car->trajectory, time));
    }
}

// At a corner it may be less than the true gap, which only makes a step shorter.
static double outline_gap(const Collider *car, const Solid *building, bool by_hulls)
{
    if (!by_hulls)
        return -obb_solid_contact(car->obb, building).depth;
    const ConvexPolygon *outline = &building->footprint;
    double nearest = INFINITY;
    for (int hull = 0; hull < HULL_COUNT; hull++)
        nearest = fmin(nearest,
                       polygon_distance(outline->corners, outline->count, hull_centre(car, hull)));
    return nearest - car->obb.half_width;
}

double pair_gap(const Simulation *sim, const int bodies[2], double time)
{
    Collider colliders[2];
    colliders_at(sim, bodies, time, colliders);
    int building = building_index(sim, bodies[1]);
    bool by_hulls = sim->scene->impact_model == IMPACT_HULLS;
    if (building >= 0 && !solid_is_box(&sim->scene->buildings[building]))
        return outline_gap(&colliders[0], &sim->scene->buildings[building], by_hulls);
    return by_hulls ? -hulls_contact(colliders).depth : obb_gap(colliders[0].obb, colliders[1].obb);
}

// Inline: it runs for every pair on every tick.
static inline RelativePose relative_pose(const Simulation *sim, const int bodies[2], bool after)
{
    RelativePose relative = {0};
    for (int i = 0; i < car_count(sim, bodies); i++) {
        const SimulatedCar *car = &sim->cars[bodies[i]];
        const DynamicState *state = after ? &car->after : &car->before;
        relative.offset = vec2_sub(state->kinematics.pose.position, relative.offset);
        relative.headings[i] = state->kinematics.pose.heading;
        relative.extensions[i] = state->extension;
    }
    return relative;
}

// An upper bound on how much their gap differs between two relative poses.
static inline double max_gap_change(const Simulation *sim, const int bodies[2],
                                    const RelativePose *a, const RelativePose *b)
{
    double change = vec2_distance(a->offset, b->offset);
    for (int i = 0; i < car_count(sim, bodies); i++)
        change += fabs(a->headings[i] - b->headings[i]) * sim->cars[bodies[i]].radius +
                  fabs(a->extensions[i] - b->extensions[i]);
    return change;
}

// Measures the gap, and keeps it if it is the closest yet.
static double measure_gap(Simulation *sim, const int bodies[2], double time)
{
    double gap = pair_gap(sim, bodies, time);
    ClosestApproach *closest = &sim->result.closest;
    if (car_count(sim, bodies) == 2 && closest->gap > 0 && gap < closest->gap - SKIN)
        *closest = (ClosestApproach){
            .exists = true, .gap = fmax(gap, 0), .time = time, .cars = {bodies[0], bodies[1]}};
    return gap;
}

static double bisect_impact(const Simulation *sim, const int bodies[2], double apart,
                            double touching)
{
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (apart + touching) / 2;
        if (pair_gap(sim, bodies, middle) < -SKIN)
            touching = middle;
        else
            apart = middle;
    }
    return touching;
}

// The time of impact within the tick, or INFINITY. Conservative advancement: each step is too short
// to close the gap, so nothing tunnels.
static double time_of_impact(CollisionPair *pair, Simulation *sim, const RelativePose *after)
{
    const int *bodies = pair->bodies;
    RelativePose before = relative_pose(sim, bodies, false);
    double travel = max_gap_change(sim, bodies, &before, after) + SKIN;
    double gap = pair->gap - max_gap_change(sim, bodies, &pair->measured_at, &before);
    double fraction = 0, apart = sim->from;
    int fine_steps = travel > FAST_PAIR.travel ? FAST_PAIR.max_steps : 0;
    pair->measured_at = *after;
    do {
        fraction += fine_steps-- > 0
                        ? fmax(gap, FAST_PAIR.min_step) / (FAST_PAIR.peak_factor * travel)
                        : fmax(gap / travel, MIN_STEP);
        double time = fraction < 1 ? lerp(sim->from, sim->to, fraction) : sim->to;
        pair->gap = gap = measure_gap(sim, bodies, time);
        if (gap < -SKIN) {
            pair->gap = 0; // unknown at the end of the tick
            return bisect_impact(sim, bodies, apart, time);
        }
        apart = time;
    } while (fraction < 1);
    return INFINITY;
}

static ContactEpisode *episode_of(CollisionPair *pair, Simulation *sim)
{
    return car_count(sim, pair->bodies) == 2 ? &pair->episode
                                             : &sim->cars[pair->bodies[0]].wall_episode;
}

static bool episode_continues(const ContactEpisode *episode, double time)
{
    return episode->number > 0 && time - episode->last_touch < EPISODE_BREAK;
}

// The colliders for the response, in which a building stands for its whole row.
static void response_colliders(const CollisionPair *pair, const Simulation *sim, double time,
                               Collider colliders[2])
{
    colliders_at(sim, pair->bodies, time, colliders);
    if (collider_is_building(&colliders[1]))
        colliders[1] = collider_of_building(pair->wall);
}

static Contact contact_of(const Simulation *sim, const Collider colliders[2])
{
    return sim->scene->impact_model == IMPACT_HULLS
               ? hulls_contact(colliders)
               : obb_contact(colliders[0].obb, colliders[1].obb);
}

static void begin_episode(CollisionPair *pair, Simulation *sim, const Collider colliders[2],
                          Vec2 point, double time)
{
    const int *bodies = pair->bodies;
    bool two_cars = car_count(sim, bodies) == 2;
    Collision collision = {
        .time = time, .point = point, .cars = {bodies[0], two_cars ? bodies[1] : STRUCK_SOLID}};
    if (!two_cars) {
        SolidKind kind = sim->scene->buildings[building_index(sim, bodies[1])].kind;
        collision.solid = kind == SOLID_BUILDING_PART ? SOLID_BUILDING : kind;
    }
    for (int i = 0; i < 2; i++)
        collision.speeds[i] = vec2_length(colliders[i].state.kinematics.velocity);
    arrput(sim->result.collisions, collision);
    *episode_of(pair, sim) = (ContactEpisode){.number = arrlen(sim->result.collisions)};
}

// Hits are added in order of time, and another pair may have added a later one in this tick.
static double after_last_hits(const Simulation *sim, const int bodies[2], double time)
{
    for (int i = 0; i < car_count(sim, bodies); i++)
        time = fmax(time, sim->cars[bodies[i]].trajectory->last_hit);
    return time;
}

static bool keeps_to_path(const Simulation *sim, const int bodies[2], int side)
{
    return side < car_count(sim, bodies) && sim->cars[bodies[side]].trajectory->keeps_to_path;
}

// Seconds for which a vehicle that hits a person runs on, because its driver has yet to react. A
// heavier hit ends the reaction time.
static double thinking_left(const Simulation *sim, const int bodies[2], int side, double time)
{
    const Trajectory *own = sim->cars[bodies[side]].trajectory;
    if (car_count(sim, bodies) < 2 || !own->braking || own->falls ||
        !sim->cars[bodies[!side]].trajectory->falls)
        return 0;
    const EmergencyStop *stop = braking_stop(own->braking);
    bool is_driven = !trajectory_has_hit(own) || own->brakes_late;
    return is_driven && time >= stop->seen ? fmax(stop->braked - time, 0) : 0;
}

// Starts a skid for each car from its collider's state.
static void start_skids(Simulation *sim, const int bodies[2], const Collider colliders[2],
                        double time, double coast)
{
    for (int i = 0; i < car_count(sim, bodies); i++) {
        SimulatedCar *car = &sim->cars[bodies[i]];
        if (keeps_to_path(sim, bodies, i))
            continue;
        DynamicState state = colliders[i].state;
        double thinking = thinking_left(sim, bodies, i, time);
        car->trajectory->brakes_late |= thinking > 0;
        if (thinking > 0)
            state.kinematics.yaw_rate = 0;
        trajectory_add_hit(car->trajectory, time, state, fmax(coast, thinking));
        car->after = trajectory_at(car->trajectory, sim->to);
        car->at_rest = false;
    }
}

// Whether one is a person whom a hit knocks down, and the other a vehicle that does not brake.
static bool would_be_run_over(const Simulation *sim, const int bodies[2], int side, double time)
{
    if (car_count(sim, bodies) < 2)
        return false;
    const Trajectory *own = sim->cars[bodies[side]].trajectory,
                     *other = sim->cars[bodies[!side]].trajectory;
    return own->falls && !own->keeps_to_path &&
           (other->keeps_to_path || other->tyres.is_unbraked ||
            thinking_left(sim, bodies, !side, time) > 0);
}

// Turns a person's slide until it ends clear of a vehicle's track, as when they roll off its
// bonnet.
static void throw_aside(Collider *person, const Collider *vehicle, double grip)
{
    Kinematics *motion = &person->state.kinematics;
    Vec2 ahead = vec2_unit(vehicle->state.kinematics.velocity);
    double offset = vec2_cross(ahead, vec2_sub(motion->pose.position, vehicle->obb.centre));
    double needed = vehicle->obb.half_width + THROW_CLEARANCE - fabs(offset);
    if (needed <= 0 || vec2_length(ahead) == 0)
        return;
    double speed = fmax(vec2_length(motion->velocity), sqrt(2 * grip * needed));
    double sine = fmin(needed / (speed * speed / (2 * grip)), 1);
    motion->velocity = vec2_add_scaled(vec2_scale(ahead, speed * sqrt(1 - sine * sine)),
                                       vec2_right(ahead), copysign(speed * sine, offset));
}

// Starts the skids that follow an impulse, and adds it to the episode's delta-V. A car that keeps
// to its keyframes never loses its speed, so then only the first impulse means anything.
static void apply_response(CollisionPair *pair, Simulation *sim, const Collider before[2],
                           const Collider after[2], double time)
{
    ContactEpisode *episode = episode_of(pair, sim);
    Collision *collision = &sim->result.collisions[episode->number - 1];
    for (int i = 0; i < car_count(sim, pair->bodies) && !episode->is_settled; i++) {
        Vec2 change =
            vec2_sub(after[i].state.kinematics.velocity, before[i].state.kinematics.velocity);
        episode->delta_v[i] = vec2_add(episode->delta_v[i], change);
        collision->delta_v[i] = vec2_length(episode->delta_v[i]);
    }
    episode->is_settled |=
        keeps_to_path(sim, pair->bodies, 0) || keeps_to_path(sim, pair->bodies, 1);
    Collider leaving[] = {after[0], after[1]};
    for (int i = 0; i < 2; i++)
        if (would_be_run_over(sim, pair->bodies, i, time)) {
            throw_aside(&leaving[i], &after[!i], sim->cars[pair->bodies[i]].trajectory->tyres.grip);
            pair->has_passed = true;
            pair->touching = false;
        }
    start_skids(sim, pair->bodies, leaving, time, 0);
}

// Whether one of them is still being driven along its path, and not on into a wall.
static bool can_drive_on(const Simulation *sim, const int bodies[2], const Collider colliders[2])
{
    Obb later = colliders[0].obb;
    later.centre =
        vec2_add_scaled(later.centre, colliders[0].state.kinematics.velocity, GRAZE.wall_time);
    if (collider_is_building(&colliders[1]) && obb_gap(later, colliders[1].obb) < 0)
        return false;
    for (int i = 0; i < car_count(sim, bodies); i++)
        if (!trajectory_has_hit(sim->cars[bodies[i]].trajectory) &&
            vec2_length(colliders[i].state.kinematics.velocity) > GRAZE.min_speed)
            return true;
    return false;
}

// If a touch is too light to take a car off its path, reports its delta-V and returns true.
static bool report_graze(CollisionPair *pair, Simulation *sim, const Collider colliders[2],
                         Contact touch)
{
    if (!can_drive_on(sim, pair->bodies, colliders))
        return false;
    double delta_v[2];
    rigid_predict_delta_v(colliders, touch, sim->scene->restitution, delta_v);
    if (fmax(delta_v[0], delta_v[1]) > GRAZE.max_delta_v)
        return false;
    Collision *collision = &sim->result.collisions[episode_of(pair, sim)->number - 1];
    for (int i = 0; i < 2; i++)
        collision->delta_v[i] = fmax(collision->delta_v[i], delta_v[i]);
    return true;
}

static void begin_contact(CollisionPair *pair, Simulation *sim, double time)
{
    int building = building_index(sim, pair->bodies[1]);
    Collider colliders[2];
    if (building >= 0) {
        colliders_at(sim, pair->bodies, time, colliders);
        pair->wall = building_wall(sim->scene->buildings, building, colliders[0].obb);
    }
    response_colliders(pair, sim, time, colliders);
    Contact contact = contact_of(sim, colliders);
    ContactEpisode *episode = episode_of(pair, sim);
    if (!episode_continues(episode, time))
        begin_episode(pair, sim, colliders, contact.point, time);
    episode->last_touch = time;
    pair->touching = true;

    time = after_last_hits(sim, pair->bodies, time);
    response_colliders(pair, sim, time, colliders);
    Collider bounced[] = {colliders[0], colliders[1]};
    if (sim->scene->impact_model == IMPACT_HULLS && hulls_bounce(bounced))
        apply_response(pair, sim, colliders, bounced, time);
    if (sim->scene->impact_model != IMPACT_RIGID || report_graze(pair, sim, colliders, contact))
        return;
    double crush = rigid_crush_time(colliders, contact);
    if (crush > 0) {
        start_skids(sim, pair->bodies, colliders, time, crush);
        for (int i = 0; i < 2; i++)
            pair->crushed[i] = collider_coasted(colliders[i], crush).state;
        pair->crushing = true;
        pair->crush_end = time + crush;
        pair->crush_normal = contact.normal;
    }
}

static void end_crush(CollisionPair *pair, Simulation *sim)
{
    double time = after_last_hits(sim, pair->bodies, pair->crush_end);
    Collider colliders[2];
    response_colliders(pair, sim, time, colliders);
    for (int i = 0; i < 2; i++)
        if (keeps_to_path(sim, pair->bodies, i))
            colliders[i] =
                trajectory_collider(sim->cars[pair->bodies[i]].trajectory, pair->crushed[i]);
    Collider after[] = {colliders[0], colliders[1]};
    rigid_apply_impact(after, pair->crush_normal, sim->scene->restitution);
    apply_response(pair, sim, colliders, after, time);
    episode_of(pair, sim)->last_touch = time;
    pair->crushing = false;
}

double pair_solid_from(const Simulation *sim, const int bodies[2])
{
    const SceneCar *cars = sim->scene->cars;
    return fmax(cars[bodies[0]].solid_from,
                car_count(sim, bodies) == 2 ? cars[bodies[1]].solid_from : 0);
}

void pair_sweep(CollisionPair *pair, Simulation *sim)
{
    if (!pair->touching && !pair->has_passed && !all_at_rest(sim, pair->bodies)) {
        const int *bodies = pair->bodies;
        RelativePose after = relative_pose(sim, bodies, true);
        double gap_to_beat = car_count(sim, bodies) == 2 ? sim->result.closest.gap : 0;
        double min_gap = pair->gap - max_gap_change(sim, bodies, &pair->measured_at, &after);
        if ((min_gap > 0 && min_gap > gap_to_beat - SKIN) ||
            sim->from < pair_solid_from(sim, bodies))
            return;
        double time = time_of_impact(pair, sim, &after);
        if (isinf(time))
            return;
        begin_contact(pair, sim, time);
    }
    if (pair->crushing && pair->crush_end <= sim->to)
        end_crush(pair, sim);
}

static bool all_off_path(const Simulation *sim, const int bodies[2])
{
    for (int i = 0; i < car_count(sim, bodies); i++)
        if (!trajectory_has_hit(sim->cars[bodies[i]].trajectory) && !keeps_to_path(sim, bodies, i))
            return false;
    return true;
}

static void resolve_resting_contact(CollisionPair *pair, Simulation *sim)
{
    Collider colliders[2];
    response_colliders(pair, sim, sim->to, colliders);
    if (sim->scene->impact_model == IMPACT_RIGID && -pair->gap < GRAZE.max_depth &&
        can_drive_on(sim, pair->bodies, colliders))
        return;
    Collider after[] = {colliders[0], colliders[1]};
    for (int i = 0; i < 2; i++)
        if (keeps_to_path(sim, pair->bodies, i) && episode_of(pair, sim)->is_settled) {
            after[i].mass *= UNSTOPPABLE;
            after[i].inertia *= UNSTOPPABLE;
        }
    bool changed =
        sim->scene->impact_model == IMPACT_HULLS
            ? hulls_resolve_contact(after)
            : rigid_resolve_contact(after, contact_of(sim, colliders), sim->scene->restitution,
                                    all_off_path(sim, pair->bodies));
    if (changed)
        apply_response(pair, sim, colliders, after, sim->to);
}

void pair_resolve(CollisionPair *pair, Simulation *sim)
{
    if (!pair->touching || pair->crushing)
        return;
    episode_of(pair, sim)->last_touch = sim->to;
    if (all_at_rest(sim, pair->bodies))
        return;
    RelativePose after = relative_pose(sim, pair->bodies, true);
    double moved = max_gap_change(sim, pair->bodies, &pair->measured_at, &after);
    bool responds = sim->scene->impact_model != IMPACT_NONE;
    bool may_have_parted = pair->gap + moved >= -SKIN;
    if (may_have_parted || (responds && moved > SKIN)) {
        pair->measured_at = after;
        pair->gap = pair_gap(sim, pair->bodies, sim->to);
        pair->touching = pair->gap < -SKIN;
        if (pair->touching && responds)
            resolve_resting_contact(pair, sim);
    }
}
