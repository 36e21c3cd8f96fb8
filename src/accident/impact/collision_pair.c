#include "accident/impact/collision_pair.h"

#include "accident/impact/hulls.h"
#include "accident/impact/rigid.h"
#include "accident/impact/time_of_impact.h"
#include "core/list.h"

static const double EPISODE_BREAK = 0.25; // seconds apart that end an episode of contact

// A car that keeps to its keyframes pushes another aside as if it were this many times heavier.
static const double UNSTOPPABLE = 1e6;

// Someone who is thrown aside by a vehicle that does not brake.
static const struct {
    double clearance; // metres from its side to where they end
    double on_bonnet; // seconds for which their own motion carries them across it
} THROW = {.clearance = 2.5, .on_bonnet = 0.4};

// A touch that a driver drives on from.
static const struct {
    double max_delta_v; // m/s
    double max_depth;   // metres of overlap, beyond which they are pressing on each other
    double min_speed;   // m/s, below which a car stops for any touch
    double wall_time;   // seconds within which a car must be past a wall
} GRAZE = {.max_delta_v = 0.5, .max_depth = 0.1, .min_speed = 2, .wall_time = 0.5};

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
    pair_colliders(sim, pair->bodies, time, colliders);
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
// bonnet. `own_velocity` is theirs before the hit.
static void throw_aside(Collider *person, Vec2 own_velocity, const Collider *vehicle, double grip)
{
    Kinematics *motion = &person->state.kinematics;
    Vec2 ahead = vec2_unit(vehicle->state.kinematics.velocity);
    double offset = vec2_cross(ahead, vec2_sub(motion->pose.position, vehicle->obb.centre));
    double side = copysign(1, offset + vec2_cross(ahead, own_velocity) * THROW.on_bonnet);
    double needed = vehicle->obb.half_width + THROW.clearance - side * offset;
    if (needed <= 0 || vec2_length(ahead) == 0)
        return;
    double speed = fmax(vec2_length(motion->velocity), sqrt(2 * grip * needed));
    double sine = fmin(needed / (speed * speed / (2 * grip)), 1);
    motion->velocity = vec2_add_scaled(vec2_scale(ahead, speed * sqrt(1 - sine * sine)),
                                       vec2_right(ahead), side * speed * sine);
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
            throw_aside(&leaving[i], before[i].state.kinematics.velocity, &after[!i],
                        sim->cars[pair->bodies[i]].trajectory->tyres.grip);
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
        pair_colliders(sim, pair->bodies, time, colliders);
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

void pair_sweep(CollisionPair *pair, Simulation *sim)
{
    if (!pair->touching && !pair->has_passed && !all_at_rest(sim, pair->bodies)) {
        double time = pair_time_of_impact(pair, sim);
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
    if (pair_measure_contact(pair, sim) && pair->touching &&
        sim->scene->impact_model != IMPACT_NONE)
        resolve_resting_contact(pair, sim);
}
