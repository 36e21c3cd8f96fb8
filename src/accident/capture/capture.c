#include "accident/capture/capture.h"

#include "accident/capture/keyframe_fit.h"
#include "core/list.h"

static const struct {
    double lead;    // seconds before a crash
    double overrun; // metres past the crash at which the player's path ends
    double near;    // metres from the player that a bystander must come
    int most_cars;  // the player's among them
    double grid;    // metres, to which the origin is rounded
} CAPTURE = {.lead = 5, .overrun = 9, .near = 35, .most_cars = 12, .grid = 0.1};

static bool is_struck(const Clip *clip, const Trace *trace)
{
    return clip->crash.happened && (trace == clip->traces || trace->actor.id == clip->crash.other);
}

static double earliest_start(const Clip *clip)
{
    const Sample *player = clip->traces->samples;
    double earliest = clip->crash.happened ? clip->crash.time - CAPTURE.lead
                                           : arrlast(player).time - RECORDER_SECONDS;
    while (player->time < earliest)
        player++;
    return player->time;
}

// An earlier touch would take a car off its path, so a simulation starts after the last.
static double clear_start(const Clip *clip)
{
    double start = earliest_start(clip);
    list_each (trace, clip->traces)
        list_each (sample, trace->samples)
            if (is_struck(clip, trace) && sample->touched &&
                sample->time < clip->crash.time - TICK / 2)
                start = fmax(start, sample[1].time);
    return start;
}

// A list, in the scene's place and time.
static Sample *samples_for(const Capture *capture, const Trace *trace)
{
    double end = is_struck(capture->clip, trace) ? capture->clip->crash.time + TICK / 2 : INFINITY;
    Sample *samples = NULL;
    list_each (sample, trace->samples) {
        if (sample->time < capture->start - TICK / 2 || sample->time > end)
            continue;
        arrput(samples, *sample);
        arrlast(samples).time = fmax(0, sample->time - capture->start);
        arrlast(samples).pose.position = vec2_sub(sample->pose.position, capture->origin);
    }
    return samples;
}

static void add_car(Capture *capture, const Trace *trace, char *name)
{
    Sample *samples = samples_for(capture, trace);
    if (samples) {
        SceneCar car = scene_car_new(&capture->scene, name, trace->actor.body);
        car.colour = trace->actor.colour;
        car.length = trace->actor.length;
        car.width = trace->actor.width;
        car.keyframes = fitting_keyframes(samples, (int)arrlen(samples));
        double metres = trace == capture->clip->traces ? CAPTURE.overrun : INFINITY;
        if (is_struck(capture->clip, trace))
            arrput(car.keyframes, fitting_onwards(arrlast(samples), metres));
        arrput(capture->scene.cars, car);
    }
    arrfree(samples);
    g_free(name);
}

// To the crash, or with none to the player at the same moment.
static double nearest_approach(const Capture *capture, const Trace *trace)
{
    const Sample *players = capture->clip->traces->samples, *player = players;
    double nearest = INFINITY;
    list_each (sample, trace->samples) {
        while (player < &arrlast(players) && player->time < sample->time)
            player++;
        Vec2 spot = capture->clip->crash.happened ? capture->origin : player->pose.position;
        if (sample->time >= capture->start)
            nearest = fmin(nearest, vec2_distance(sample->pose.position, spot));
    }
    return nearest;
}

typedef struct {
    const Trace *trace;
    double rank;
} Candidate;

static int by_rank(const void *first, const void *second)
{
    const Candidate *a = first, *b = second;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank)
                              : (int)(a->trace - b->trace);
}

static void add_cars(Capture *capture, CarNamer *name, const void *level)
{
    const Clip *clip = capture->clip;
    Candidate *candidates = NULL;
    list_each (trace, clip->traces) {
        bool needed = trace == clip->traces || is_struck(clip, trace);
        arrput(candidates, ((Candidate){trace, needed ? -1 : nearest_approach(capture, trace)}));
    }
    if (candidates)
        qsort(candidates, arrlenu(candidates), sizeof *candidates, by_rank);
    list_each (it, candidates)
        if (it->rank < CAPTURE.near && arrlen(capture->scene.cars) < CAPTURE.most_cars)
            add_car(capture, it->trace, name(level, it->trace->actor.id));
    arrfree(candidates);
}

Capture capture_begin(const Clip *clip, CarNamer *name, const void *level)
{
    const Crash *crash = &clip->crash;
    Vec2 spot = crash->happened ? crash->point : arrlast(clip->traces->samples).pose.position;
    bool is_clear = crash->happened && crash->time - clear_start(clip) >= CAPTURE_LEAST_LEAD;
    Capture capture = {
        .clip = clip,
        .scene = scene_new(),
        .origin = {round(spot.x / CAPTURE.grid) * CAPTURE.grid,
                   round(spot.z / CAPTURE.grid) * CAPTURE.grid},
        .start = is_clear ? clear_start(clip) : earliest_start(clip),
        .area = aabb_around(spot, CAPTURE_REACH),
    };
    capture.crash_time = crash->happened ? crash->time + TICK - capture.start : 0;
    add_cars(&capture, name, level);
    list_each (keyframe, capture.scene.cars->keyframes)
        capture.area =
            aabb_union(capture.area, aabb_around(vec2_add(keyframe->position, capture.origin),
                                                 CAPTURE_REACH / 2));

    g_free(capture.scene.title);
    capture.scene.title = g_strdup(crash->happened ? "Your crash" : "Your last ten seconds");
    capture.scene.impact_model = crash->happened ? IMPACT_RIGID : IMPACT_NONE;
    capture.scene.view.car = 0;
    return capture;
}
