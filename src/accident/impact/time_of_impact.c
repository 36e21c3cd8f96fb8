#include "accident/impact/time_of_impact.h"

#include "accident/impact/hulls.h"

static const double SKIN = 1e-6;         // metres of overlap or gap that are only rounding
static const double MIN_STEP = 1.0 / 64; // of a tick
static const int BISECTIONS = 20;        // which find a time of impact to 10 ns

// For a tick in which a pair moves further than cars at SCENE_MAX_SPEED would. Its speed may then
// be far from even, and a 64th of its travel far longer than a car.
static const struct {
    double travel;      // metres in a tick
    double peak_factor; // the highest speed, as a multiple of the tick's mean
    double min_step;    // metres
    int max_steps;      // of that length, so that a long graze stays cheap
} FAST_PAIR = {
    .travel = 2 * SCENE_MAX_SPEED * TICK, .peak_factor = 3, .min_step = 0.1, .max_steps = 512};

void pair_colliders(const Simulation *sim, const int bodies[2], double time, Collider colliders[2])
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
    pair_colliders(sim, bodies, time, colliders);
    int building = building_index(sim, bodies[1]);
    bool by_hulls = sim->scene->impact_model == IMPACT_HULLS;
    if (building >= 0 && !solid_is_box(&sim->scene->buildings[building]))
        return outline_gap(&colliders[0], &sim->scene->buildings[building], by_hulls);
    return by_hulls ? -hulls_contact(colliders).depth : obb_gap(colliders[0].obb, colliders[1].obb);
}

double pair_solid_from(const Simulation *sim, const int bodies[2])
{
    const SceneCar *cars = sim->scene->cars;
    return fmax(cars[bodies[0]].solid_from,
                car_count(sim, bodies) == 2 ? cars[bodies[1]].solid_from : 0);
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
static double advance_to_impact(CollisionPair *pair, Simulation *sim, const RelativePose *after)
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

double pair_time_of_impact(CollisionPair *pair, Simulation *sim)
{
    const int *bodies = pair->bodies;
    RelativePose after = relative_pose(sim, bodies, true);
    double gap_to_beat = car_count(sim, bodies) == 2 ? sim->result.closest.gap : 0;
    double min_gap = pair->gap - max_gap_change(sim, bodies, &pair->measured_at, &after);
    if ((min_gap > 0 && min_gap > gap_to_beat - SKIN) || sim->from < pair_solid_from(sim, bodies))
        return INFINITY;
    return advance_to_impact(pair, sim, &after);
}

bool pair_measure_contact(CollisionPair *pair, const Simulation *sim)
{
    RelativePose after = relative_pose(sim, pair->bodies, true);
    double moved = max_gap_change(sim, pair->bodies, &pair->measured_at, &after);
    bool may_have_parted = pair->gap + moved >= -SKIN;
    bool may_respond = sim->scene->impact_model != IMPACT_NONE && moved > SKIN;
    if (!may_have_parted && !may_respond)
        return false;
    pair->measured_at = after;
    pair->gap = pair_gap(sim, pair->bodies, sim->to);
    pair->touching = pair->gap < -SKIN;
    return true;
}
