#include "accident/capture.h"

#include "accident/edits.h"
#include "accident/fitting.h"
#include "accident/playback.h"
#include "core/list.h"

static const struct {
    double lead;       // seconds before a crash
    double least_lead; // seconds, below which the scene takes in an earlier touch
    double overrun;    // metres past the crash at which the player's path ends
    double near;       // metres from the player that a bystander must come
    int departure;     // seconds, at most, for which the car that was hit drives straight on
    int most_cars;     // the player's among them
    double early;      // seconds before the crash from which a contact counts as that crash
    double road_step;  // metres between the anchors of a bending road
    double grid;       // metres, to which the origin is rounded
    double touch;      // metres within which two points are one
} CAPTURE = {.lead = 5,
             .least_lead = 0.5,
             .overrun = 9,
             .near = 35,
             .departure = 4,
             .most_cars = 12,
             .early = 0.05,
             .road_step = 18,
             .grid = 0.1,
             .touch = 0.1};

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

static void add_cars(Capture *capture, Namer *name, const void *level)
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

Capture capture_begin(const Clip *clip, Namer *name, const void *level)
{
    const Crash *crash = &clip->crash;
    Vec2 spot = crash->happened ? crash->point : arrlast(clip->traces->samples).pose.position;
    bool is_clear = crash->happened && crash->time - clear_start(clip) >= CAPTURE.least_lead;
    Capture capture = {
        .clip = clip,
        .scene = scene_new(),
        .origin = {round(spot.x / CAPTURE.grid) * CAPTURE.grid,
                   round(spot.z / CAPTURE.grid) * CAPTURE.grid},
        .start = is_clear ? clear_start(clip) : earliest_start(clip),
        .area = box_around(spot, CAPTURE_REACH),
    };
    capture.hit = crash->happened ? crash->time + TICK - capture.start : 0;
    add_cars(&capture, name, level);
    list_each (keyframe, capture.scene.cars->keyframes)
        capture.area =
            box_union(capture.area,
                      box_around(vec2_add(keyframe->position, capture.origin), CAPTURE_REACH / 2));

    g_free(capture.scene.title);
    capture.scene.title = g_strdup(crash->happened ? "Your crash" : "Your last ten seconds");
    capture.scene.model = crash->happened ? MODEL_RIGID : MODEL_NONE;
    capture.scene.view.car = 0;
    return capture;
}

static bool join_straight(Scene *scene, Vec2 from, Vec2 to, double width)
{
    list_each (road, scene->roads) {
        Vec2 *points = road->points;
        if (arrlen(points) != 4 || road->width != width ||
            vec2_dot(vec2_unit(vec2_sub(points[3], points[0])), vec2_unit(vec2_sub(to, from))) <
                1 - 1e-9)
            continue;
        if (vec2_distance(points[3], from) < CAPTURE.touch)
            points[3] = to;
        else if (vec2_distance(points[0], to) < CAPTURE.touch)
            points[0] = from;
        else
            continue;
        points[1] = vec2_lerp(points[0], points[3], 1.0 / 3);
        points[2] = vec2_lerp(points[0], points[3], 2.0 / 3);
        return true;
    }
    return false;
}

// Each anchor's handles lie along the line from the point before it to the one after.
static Vec2 handle_from(const Vec2 *points, int count, int at, double reach)
{
    Vec2 along = vec2_unit(vec2_sub(points[MIN(at + 1, count - 1)], points[MAX(at - 1, 0)]));
    return vec2_add_scaled(points[at], along, reach);
}

void capture_road(Capture *capture, const Vec2 *points, int count, double width, int lanes)
{
    Vec2 origin = capture->origin;
    if (count == 2 && join_straight(&capture->scene, vec2_sub(points[0], origin),
                                    vec2_sub(points[1], origin), width))
        return;
    SceneRoad road = {.width = width, .lanes = lanes, .locked = true};
    arrput(road.points, vec2_sub(points[0], origin));
    for (int from = 0, to = 1; to < count; to++) {
        double span = vec2_distance(points[from], points[to]);
        if (span < CAPTURE.road_step && to < count - 1)
            continue;
        arrput(road.points, vec2_sub(handle_from(points, count, from, span / 3), origin));
        arrput(road.points, vec2_sub(handle_from(points, count, to, -span / 3), origin));
        arrput(road.points, vec2_sub(points[to], origin));
        from = to;
    }
    arrput(capture->scene.roads, road);
}

void capture_solids(Capture *capture, Solids solids)
{
    for (size_t i = 0; i < solids.count; i++) {
        Solid solid = solids.items[i];
        solid.box = box_moved(solid.box, vec2_scale(capture->origin, -1));
        arrput(capture->scene.buildings, solid);
    }
}

static size_t nearest_building(const Scene *scene, Vec2 point)
{
    size_t nearest = 0;
    for (size_t i = 1; i < arrlenu(scene->buildings); i++)
        if (box_distance(scene->buildings[i].box, point) <
            box_distance(scene->buildings[nearest].box, point))
            nearest = i;
    return nearest;
}

// At an infinite time if there is none.
static Collision first_collision(const Scene *scene)
{
    Playback playback = playback_new(scene);
    Collision first = playback.collisions ? *playback.collisions : (Collision){.time = INFINITY};
    playback_free(&playback);
    return first;
}

// Whether nobody really touched anything at about that time of the scene.
static bool is_false_alarm(const Capture *capture, double time)
{
    list_each (trace, capture->clip->traces)
        list_each (sample, trace->samples)
            if (sample->touched && fabs(sample->time - capture->start - time) < CAPTURE.least_lead)
                return false;
    return isfinite(time);
}

// False if there is nothing to leave out.
static bool leave_out_spoiler(Capture *capture)
{
    Scene *scene = &capture->scene;
    Collision first = first_collision(scene);
    const Crash *crash = &capture->clip->crash;
    int principals = crash->happened && crash->other != RECORDER_WALL ? 2 : 1;
    int higher = MAX(first.cars[0], first.cars[1]);
    if (crash->happened ? first.time > capture->hit + CAPTURE.early
                        : !is_false_alarm(capture, first.time))
        return false;
    bool with_wall = first.cars[1] == STRUCK_BUILDING;
    size_t wall = with_wall ? nearest_building(scene, first.point) : 0;
    Vec2 spot = vec2_sub(crash->point, capture->origin);
    if (higher >= principals)
        edit_remove_car(scene, higher);
    else if (with_wall && (principals == 2 || !crash->happened ||
                           box_distance(scene->buildings[wall].box, spot) > CAPTURE.touch))
        arrdel(scene->buildings, wall);
    else
        return false;
    return true;
}

// Whether the car that was hit would meet nothing, with the player out of the way.
static bool has_clear_run(const Scene *scene)
{
    Scene trial = scene_copy(scene);
    edit_remove_car(&trial, 0);
    Playback playback = playback_new(&trial);
    bool clear = true;
    list_each (hit, playback.collisions)
        clear &= hit->cars[0] != 0 && hit->cars[1] != 0;
    playback_free(&playback);
    scene_free(&trial);
    return clear;
}

// A car stays at its last keyframe, where a player who slows down would still run into it.
static void drive_off(Scene *scene)
{
    Keyframe last = arrlast(scene->cars[1].keyframes);
    for (int seconds = CAPTURE.departure; seconds > 0 && last.speed != 0; seconds /= 2) {
        Keyframe away = last;
        away.time += seconds;
        away.position = pose_point((Pose){last.position, last.heading}, last.speed * seconds, 0);
        away.scheme = SCHEME_BEZIER;
        arrput(scene->cars[1].keyframes, away);
        if (has_clear_run(scene))
            return;
        (void)arrpop(scene->cars[1].keyframes);
    }
}

Scene capture_finish(Capture *capture)
{
    const Crash *crash = &capture->clip->crash;
    while (leave_out_spoiler(capture))
        continue;
    if (crash->happened && first_collision(&capture->scene).time < capture->hit - 2 * CAPTURE.early)
        capture->scene.model = MODEL_NONE; // or an earlier touch of the same pair would part them
    if (crash->happened && crash->other != RECORDER_WALL && arrlen(capture->scene.cars) > 1)
        drive_off(&capture->scene);
    return capture->scene;
}
