#include "accident/impact/simulation.h"

#include "accident/impact/collision_pair.h"
#include "core/list.h"

static const double ROAMING = 4;  // metres that a car may go before its neighbours are found anew
static const int NARROWINGS = 24; // of the time of the closest gap, each by a third

typedef struct {
    Stage stage;
    int cars, parties;
    Aabb *ranges;          // for each party, a box that it is within
    bool *paired;          // scratch, for each party
    Encounter *encounters; // a list, of those whose ranges are near
} Run;

// Cars matter to each other from as far as the closest gap yet, which only shrinks.
static bool are_neighbours(const Run *run, int car, int other)
{
    double reach = other < run->cars ? run->stage.playback->closest.gap : 0;
    return aabb_touches(aabb_grow(run->ranges[car], reach), run->ranges[other]);
}

static void find_neighbours(Run *run, int car)
{
    memset(run->paired, 0, run->parties * sizeof *run->paired);
    for (ptrdiff_t i = arrlen(run->encounters) - 1; i >= 0; i--) {
        const Encounter *encounter = &run->encounters[i];
        if (encounter->parties[0] != car && encounter->parties[1] != car)
            continue;
        int other = encounter->parties[encounter->parties[0] == car];
        if (encounter->touching || are_neighbours(run, car, other))
            run->paired[other] = true;
        else
            arrdelswap(run->encounters, i);
    }
    for (int other = 0; other < run->parties; other++)
        if (other != car && !run->paired[other] && are_neighbours(run, car, other))
            arrput(run->encounters, ((Encounter){.parties = {MIN(car, other), MAX(car, other)}}));
}

static bool holds(Aabb box, Vec2 centre, double radius)
{
    return centre.x - radius >= box.min.x && centre.x + radius <= box.max.x &&
           centre.z - radius >= box.min.z && centre.z + radius <= box.max.z;
}

static void move_car(Run *run, int car)
{
    Actor *actor = &run->stage.actors[car];
    actor->before = actor->after;
    actor->at_rest = fate_end(actor->fate) < run->stage.from - TICK;
    if (!actor->at_rest)
        actor->after = fate_at(actor->fate, run->stage.to);

    Vec2 from = actor->before.kinematics.pose.position, to = actor->after.kinematics.pose.position;
    double radius = actor->radius + fabs(actor->after.stretch);
    if (!holds(run->ranges[car], to, radius)) {
        run->ranges[car] = aabb_grow(aabb_spanning(from, to), radius + ROAMING);
        find_neighbours(run, car);
    }
}

// Returns when all will be at rest, as things now stand.
static double run_tick(Run *run)
{
    for (int car = 0; car < run->cars; car++)
        move_car(run, car);
    list_each (encounter, run->encounters)
        encounter_sweep(encounter, &run->stage);
    list_each (encounter, run->encounters)
        if (encounter->touching)
            encounter_press(encounter, &run->stage);

    double end = 0;
    for (int car = 0; car < run->cars; car++)
        end = fmax(end, fate_end(run->stage.actors[car].fate));
    return end;
}

static ClosestApproach closest_at_start(const Run *run)
{
    ClosestApproach closest = {0};
    for (int first = 0; first < run->cars; first++)
        for (int second = first + 1; second < run->cars; second++) {
            double gap = fmax(0, stage_gap(&run->stage, (int[]){first, second}, 0));
            if (!closest.exists || gap < closest.gap)
                closest = (ClosestApproach){true, gap, 0, {first, second}};
        }
    return closest;
}

// The first collision of two cars; or else the least gap, which may lie between two ticks.
static void settle_closest(const Stage *stage)
{
    ClosestApproach *closest = &stage->playback->closest;
    list_each (collision, stage->playback->collisions)
        if (collision->cars[1] != STRUCK_BUILDING) {
            *closest = (ClosestApproach){
                true, 0, collision->time, {collision->cars[0], collision->cars[1]}};
            return;
        }

    double early = fmax(0, closest->time - TICK), late = closest->time + TICK;
    for (int i = 0; i < NARROWINGS; i++) {
        double third = (late - early) / 3;
        if (stage_gap(stage, closest->cars, early + third) <=
            stage_gap(stage, closest->cars, late - third))
            late -= third;
        else
            early += third;
    }
    double gap = fmax(0, stage_gap(stage, closest->cars, early));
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

// A list, the latest first, of the times at which legs faster than any given speed begin and end.
// Ticks are split there, or a car could go out and back within one, unseen.
static double *hasty_times(const Scene *scene)
{
    double *times = NULL;
    list_each (car, scene->cars)
        for (const Keyframe *to = &arrlast(car->keyframes); to > car->keyframes; to--)
            if (vec2_distance(to[-1].position, to->position) >
                SCENE_MAX_SPEED * (to->time - to[-1].time)) {
                arrput(times, to[-1].time);
                arrput(times, to->time);
            }
    if (times)
        qsort(times, arrlenu(times), sizeof *times, latest_first);
    return times;
}

static void run_to_rest(Run *run)
{
    Stage *stage = &run->stage;
    double *splits = hasty_times(stage->scene);
    int tick = 0; // the first has no length, and finds what overlaps from the start
    do {
        while (arrlen(splits) > 0 && arrlast(splits) <= stage->to)
            (void)arrpop(splits);
        double tick_end = (double)tick / TICKS_PER_SECOND;
        stage->from = stage->to;
        stage->to = arrlen(splits) > 0 ? fmin(arrlast(splits), tick_end) : tick_end;
        tick += stage->to == tick_end;
        stage->playback->duration = run_tick(run);
    } while (stage->to < stage->playback->duration);
    arrfree(splits);
}

static Run run_new(const Scene *scene, Fate *fates, Playback *playback)
{
    int cars = arrlen(scene->cars), parties = cars + (int)arrlen(scene->buildings);
    Run run = {
        .stage = {.scene = scene, .actors = g_new0(Actor, cars), .playback = playback},
        .cars = cars,
        .parties = parties,
        .ranges = g_new(Aabb, parties),
        .paired = g_new(bool, parties),
    };
    for (int car = 0; car < cars; car++) {
        Fate *fate = &fates[car];
        run.stage.actors[car] = (Actor){.fate = fate,
                                        .radius = hypot(fate->half_length, fate->half_width),
                                        .after = fate_at(fate, 0)};
        run.ranges[car] = (Aabb){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    }
    for (int party = cars; party < parties; party++)
        run.ranges[party] = scene->buildings[party - cars].box;
    return run;
}

void play_out(const Scene *scene, Fate *fates, Playback *playback)
{
    Run run = run_new(scene, fates, playback);
    playback->closest = closest_at_start(&run);
    run_to_rest(&run);
    if (playback->collisions)
        qsort(playback->collisions, arrlen(playback->collisions), sizeof(Collision), by_time);
    if (playback->closest.exists)
        settle_closest(&run.stage);
    g_free(run.stage.actors);
    g_free(run.ranges);
    g_free(run.paired);
    arrfree(run.encounters);
}
