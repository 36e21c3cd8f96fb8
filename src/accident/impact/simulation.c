#include "accident/impact/simulation.h"

#include "accident/impact/collision_pair.h"
#include "accident/impact/time_of_impact.h"
#include "core/list.h"

static const double BOX_MARGIN = 4;  // metres that a car may go before it is paired again
static const int SEARCH_ROUNDS = 24; // of ternary search, for the time of the closest gap

typedef struct {
    Simulation sim;
    int car_count, body_count;
    Aabb *boxes;          // for each body, a box that holds it with room to move
    bool *paired;         // scratch, for each body
    CollisionPair *pairs; // a list, of the bodies whose boxes are near
} BroadPhase;

// Two cars are paired from as far apart as the closest gap so far, which only shrinks.
static bool are_neighbours(const BroadPhase *phase, int car, int other)
{
    double margin = other < phase->car_count ? phase->sim.result.closest.gap : 0;
    return aabb_touches(aabb_grow(phase->boxes[car], margin), phase->boxes[other]);
}

static void update_pairs(BroadPhase *phase, int car)
{
    memset(phase->paired, 0, phase->body_count * sizeof *phase->paired);
    for (ptrdiff_t i = arrlen(phase->pairs) - 1; i >= 0; i--) {
        const CollisionPair *pair = &phase->pairs[i];
        if (pair->bodies[0] != car && pair->bodies[1] != car)
            continue;
        int other = pair->bodies[pair->bodies[0] == car];
        if (pair->touching || are_neighbours(phase, car, other))
            phase->paired[other] = true;
        else
            arrdelswap(phase->pairs, i);
    }
    for (int other = 0; other < phase->body_count; other++)
        if (other != car && !phase->paired[other] && are_neighbours(phase, car, other))
            arrput(phase->pairs, ((CollisionPair){.bodies = {MIN(car, other), MAX(car, other)}}));
}

static bool contains_circle(Aabb box, Vec2 centre, double radius)
{
    return centre.x - radius >= box.min.x && centre.x + radius <= box.max.x &&
           centre.z - radius >= box.min.z && centre.z + radius <= box.max.z;
}

static void move_car(BroadPhase *phase, int index)
{
    SimulatedCar *car = &phase->sim.cars[index];
    car->before = car->after;
    car->at_rest = trajectory_end(car->trajectory) < phase->sim.from - TICK;
    if (!car->at_rest)
        car->after = trajectory_at(car->trajectory, phase->sim.to);

    Vec2 from = car->before.kinematics.pose.position, to = car->after.kinematics.pose.position;
    double radius = car->radius + fabs(car->after.extension);
    if (!contains_circle(phase->boxes[index], to, radius)) {
        phase->boxes[index] = aabb_grow(aabb_spanning(from, to), radius + BOX_MARGIN);
        update_pairs(phase, index);
    }
}

// Returns the time at which every car will be at rest, if there are no more hits.
static double run_tick(BroadPhase *phase)
{
    for (int car = 0; car < phase->car_count; car++)
        move_car(phase, car);
    list_each (pair, phase->pairs)
        pair_sweep(pair, &phase->sim);
    list_each (pair, phase->pairs)
        if (pair->touching)
            pair_resolve(pair, &phase->sim);

    double end = 0;
    for (int car = 0; car < phase->car_count; car++)
        end = fmax(end, trajectory_end(phase->sim.cars[car].trajectory));
    return end;
}

static ClosestApproach closest_at_start(const BroadPhase *phase)
{
    ClosestApproach closest = {0};
    for (int first = 0; first < phase->car_count; first++)
        for (int second = first + 1; second < phase->car_count; second++) {
            int pair[] = {first, second};
            double time = pair_solid_from(&phase->sim, pair),
                   gap = fmax(0, pair_gap(&phase->sim, pair, time));
            if (!closest.exists || gap < closest.gap)
                closest = (ClosestApproach){
                    .exists = true, .gap = gap, .time = time, .cars = {first, second}};
        }
    return closest;
}

// The first collision of two cars; or else the least gap, which may lie between two ticks.
static void refine_closest(Simulation *sim)
{
    ClosestApproach *closest = &sim->result.closest;
    list_each (collision, sim->result.collisions)
        if (collision->cars[1] != STRUCK_SOLID) {
            *closest = (ClosestApproach){.exists = true,
                                         .gap = 0,
                                         .time = collision->time,
                                         .cars = {collision->cars[0], collision->cars[1]}};
            return;
        }

    double early = fmax(0, closest->time - TICK), late = closest->time + TICK;
    for (int i = 0; i < SEARCH_ROUNDS; i++) {
        double third = (late - early) / 3;
        if (pair_gap(sim, closest->cars, early + third) <=
            pair_gap(sim, closest->cars, late - third))
            late -= third;
        else
            early += third;
    }
    double gap = fmax(0, pair_gap(sim, closest->cars, early));
    if (gap < closest->gap) {
        closest->gap = gap;
        closest->time = early;
    }
}

static int by_time(const void *a, const void *b)
{
    const Collision *first = a, *second = b;
    if (first->time != second->time)
        return first->time < second->time ? -1 : 1;
    int side = first->cars[0] == second->cars[0];
    return first->cars[side] - second->cars[side];
}

static int latest_first(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first < second) - (first > second);
}

// A list, the latest first, of the times at which legs faster than SCENE_MAX_SPEED begin and end.
// Ticks are split there, or a car could go out and back within one, undetected.
static double *fast_leg_times(const Scene *scene)
{
    double *times = NULL;
    list_each (car, scene->cars)
        for (const Keyframe *to = &arrlast(car->keyframes); to > car->keyframes; to--)
            if (vec2_distance(to[-1].position, to->position) >
                SCENE_MAX_SPEED * (to->time - to[-1].time)) {
                arrput(times, to[-1].time);
                arrput(times, to->time);
            }
    list_sort(times, latest_first);
    return times;
}

static void run_to_rest(BroadPhase *phase)
{
    Simulation *sim = &phase->sim;
    double *splits = fast_leg_times(sim->scene);
    int tick = 0; // the first has no length, and finds what overlaps from the start
    do {
        while (arrlen(splits) > 0 && arrlast(splits) <= sim->to)
            (void)arrpop(splits);
        double tick_end = (double)tick / TICKS_PER_SECOND;
        sim->from = sim->to;
        sim->to = arrlen(splits) > 0 ? fmin(arrlast(splits), tick_end) : tick_end;
        tick += sim->to == tick_end;
        sim->result.duration = run_tick(phase);
    } while (sim->to < sim->result.duration);
    arrfree(splits);
}

static BroadPhase broad_phase_new(const Scene *scene, Trajectory *trajectories)
{
    int cars = arrlen(scene->cars), bodies = cars + (int)arrlen(scene->buildings);
    BroadPhase phase = {
        .sim = {.scene = scene, .cars = g_new0(SimulatedCar, cars)},
        .car_count = cars,
        .body_count = bodies,
        .boxes = g_new(Aabb, bodies),
        .paired = g_new(bool, bodies),
    };
    for (int car = 0; car < cars; car++) {
        Trajectory *trajectory = &trajectories[car];
        phase.sim.cars[car] =
            (SimulatedCar){.trajectory = trajectory,
                           .radius = hypot(trajectory->half_length, trajectory->half_width),
                           .after = trajectory_at(trajectory, 0)};
        phase.boxes[car] = AABB_EMPTY;
    }
    for (int body = cars; body < bodies; body++)
        phase.boxes[body] = scene->buildings[body - cars].box;
    return phase;
}

SimulationResult simulation_run(const Scene *scene, Trajectory *trajectories)
{
    BroadPhase phase = broad_phase_new(scene, trajectories);
    SimulationResult *result = &phase.sim.result;
    result->closest = closest_at_start(&phase);
    run_to_rest(&phase);
    list_sort(result->collisions, by_time);
    if (result->closest.exists)
        refine_closest(&phase.sim);
    g_free(phase.sim.cars);
    g_free(phase.boxes);
    g_free(phase.paired);
    arrfree(phase.pairs);
    return *result;
}
