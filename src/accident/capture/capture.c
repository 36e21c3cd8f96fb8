#include "accident/capture/capture.h"

#include "accident/capture/curve_fit.h"
#include "accident/capture/keyframe_fit.h"
#include "accident/playback.h"
#include "accident/scene/scene_edit.h"
#include "core/list.h"

#define SURROUNDINGS_RANGE 80.0 // metres round the crash that a level should fill
#define MIN_LEAD 0.5            // seconds before a crash, within which a touch is part of it
#define SAME_POINT 0.1          // metres within which two points are one
#define OVERHEAD 2.5            // metres above the road, from which a solid is no obstacle
#define UNDERFOOT 0.3           // metres above the road that a solid must reach
#define CRASH_WINDOW 0.05 // seconds from the crash within which a contact counts as that crash
#define DRIVE_OFF_TIME 4  // seconds, at most, for which the car that was hit drives straight on

static const struct {
    double overrun;         // metres past the crash at which the player's path ends
    double bystander_range; // metres from the player that a bystander must come
    int max_cars;           // the player's among them
    double grid;            // metres, to which the origin is rounded
} CAPTURE = {.overrun = 9, .bystander_range = 35, .max_cars = 12, .grid = 0.1};

static bool is_in_crash(const Clip *clip, const CarTrace *trace)
{
    return clip->crash.happened && (trace == clip->traces || trace->car.id == clip->crash.other);
}

static double earliest_start(const Clip *clip)
{
    const CarSample *player = clip->traces->samples;
    double earliest = clip->crash.happened ? clip->crash.time - RECORDER_CRASH_LEAD
                                           : arrlast(player).time - RECORDER_SECONDS;
    while (player->time < earliest)
        player++;
    return player->time;
}

// An earlier touch would take a car off its path, so a simulation starts after the last.
static double start_after_touches(const Clip *clip)
{
    double start = earliest_start(clip);
    list_each (trace, clip->traces)
        list_each (sample, trace->samples)
            if (is_in_crash(clip, trace) && sample->touched &&
                sample->time < clip->crash.time - TICK / 2)
                start = fmax(start, sample[1].time);
    return start;
}

// A new list of a trace's samples, in the scene's coordinates and time.
static CarSample *samples_for(const Capture *capture, const CarTrace *trace)
{
    double end =
        is_in_crash(capture->clip, trace) ? capture->clip->crash.time + TICK / 2 : INFINITY;
    CarSample *samples = NULL;
    list_each (sample, trace->samples) {
        if (sample->time < capture->start - TICK / 2 || sample->time > end)
            continue;
        arrput(samples, *sample);
        arrlast(samples).time = fmax(0, sample->time - capture->start);
        arrlast(samples).car.pose.position = vec2_sub(sample->car.pose.position, capture->origin);
    }
    return samples;
}

static void add_car(Capture *capture, const CarTrace *trace, char *name)
{
    CarSample *samples = samples_for(capture, trace);
    if (samples) {
        SceneCar car = scene_car_new(&capture->scene, name, MAX(trace->car.body, VEHICLE_SALOON));
        car.colour = trace->car.colour;
        car.length = trace->car.length;
        car.width = trace->car.width;
        car.keyframes = keyframes_fit(samples, (int)arrlen(samples));
        double metres = trace == capture->clip->traces ? CAPTURE.overrun : INFINITY;
        if (is_in_crash(capture->clip, trace))
            arrput(car.keyframes, keyframe_extrapolate(arrlast(samples), metres));
        arrput(capture->scene.cars, car);
    }
    arrfree(samples);
    g_free(name);
}

// The car's least distance from the crash or, with none, from the player at the same moment.
static double min_distance(const Capture *capture, const CarTrace *trace)
{
    const CarSample *players = capture->clip->traces->samples, *player = players;
    double nearest = INFINITY;
    list_each (sample, trace->samples) {
        while (player < &arrlast(players) && player->time < sample->time)
            player++;
        Vec2 centre = capture->clip->crash.happened ? capture->origin : player->car.pose.position;
        if (sample->time >= capture->start)
            nearest = fmin(nearest, vec2_distance(sample->car.pose.position, centre));
    }
    return nearest;
}

typedef struct {
    const CarTrace *trace;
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
        bool needed = trace == clip->traces || is_in_crash(clip, trace);
        arrput(candidates,
               ((Candidate){.trace = trace, .rank = needed ? -1 : min_distance(capture, trace)}));
    }
    list_sort(candidates, by_rank);
    list_each (it, candidates)
        if (it->rank < CAPTURE.bystander_range && arrlen(capture->scene.cars) < CAPTURE.max_cars)
            add_car(capture, it->trace, name(level, it->trace->car.id));
    arrfree(candidates);
}

Capture capture_begin(const Clip *clip, CarNamer *name, const void *level)
{
    const RecordedCrash *crash = &clip->crash;
    Vec2 centre = crash->happened ? crash->point : arrlast(clip->traces->samples).car.pose.position;
    bool is_clear = crash->happened && crash->time - start_after_touches(clip) >= MIN_LEAD;
    Capture capture = {
        .clip = clip,
        .scene = scene_new(),
        .origin = {round(centre.x / CAPTURE.grid) * CAPTURE.grid,
                   round(centre.z / CAPTURE.grid) * CAPTURE.grid},
        .start = is_clear ? start_after_touches(clip) : earliest_start(clip),
        .area = aabb_around(centre, SURROUNDINGS_RANGE),
    };
    capture.crash_time = crash->happened ? crash->time + TICK - capture.start : 0;
    add_cars(&capture, name, level);
    list_each (keyframe, capture.scene.cars->keyframes)
        capture.area =
            aabb_union(capture.area, aabb_around(vec2_add(keyframe->position, capture.origin),
                                                 SURROUNDINGS_RANGE / 2));

    g_free(capture.scene.title);
    capture.scene.title = g_strdup(crash->happened ? "Your crash" : "Your last ten seconds");
    capture.scene.impact_model = crash->happened ? IMPACT_RIGID : IMPACT_NONE;
    capture.scene.view.car = 0;
    return capture;
}

double capture_level_at(const Capture *capture, Vec2 point)
{
    if (!capture->clip)
        return capture->level;
    const CarSample *samples = capture->clip->traces->samples, *nearest = &arrlast(samples);
    list_each (sample, samples)
        if (sample->time >= capture->start && vec2_distance(sample->car.pose.position, point) <
                                                  vec2_distance(nearest->car.pose.position, point))
            nearest = sample;
    double ground = nearest->car.y - nearest->car.air_gap;
    double above = ground - height_field_at(capture->terrain, nearest->car.pose.position);
    return above < OVERHEAD ? above + height_field_at(capture->terrain, point) : ground;
}

SceneRoad *capture_road(Capture *capture, const Vec2 *line, double width, int lanes)
{
    SceneRoad road = {.points = curve_fit(line),
                      .width = round(width * 100) / 100, // so that it reads well in the editor
                      .lanes = lanes,
                      .locked = capture->clip != NULL};
    list_each (point, road.points)
        *point = vec2_sub(*point, capture->origin);
    arrput(capture->scene.roads, road);
    return &arrlast(capture->scene.roads);
}

static void add_patch(Capture *capture, PatchKind kind, const Vec2 *corners, int count)
{
    GroundPatch patch = {.kind = kind, .outline.count = count};
    for (int i = 0; i < count; i++)
        patch.outline.corners[i] = vec2_sub(corners[i], capture->origin);
    if (arrlen(capture->scene.patches) < SCENE_MAX_PATCHES)
        arrput(capture->scene.patches, patch);
}

static bool is_convex(const Vec2 *corners, int count)
{
    for (int i = 0; i < count; i++) {
        Vec2 corner = corners[(i + 1) % count];
        if (vec2_cross(vec2_sub(corner, corners[i]), vec2_sub(corners[(i + 2) % count], corner)) <
            0)
            return false;
    }
    return true;
}

void capture_ground(Capture *capture, PatchKind kind, const Vec2 *outline, int count)
{
    int *indices = NULL;
    if (count <= CONVEX_MAX_CORNERS && is_convex(outline, count)) {
        add_patch(capture, kind, outline, count);
        return;
    }
    polygon_triangulate(outline, count, &indices);
    for (int i = 0; i < arrlen(indices); i += 3)
        add_patch(capture, kind,
                  (Vec2[]){outline[indices[i]], outline[indices[i + 1]], outline[indices[i + 2]]},
                  3);
    arrfree(indices);
}

// Drops corners that a file could not tell apart. False if no outline is left.
static bool tidy_footprint(Solid *solid)
{
    ConvexPolygon *outline = &solid->footprint, kept = {0};
    for (int i = 0; i < outline->count; i++)
        if (vec2_distance(outline->corners[i], outline->corners[(i + 1) % outline->count]) >
            SAME_POINT)
            kept.corners[kept.count++] = outline->corners[i];
    *outline = kept;
    if (kept.count < 3 || polygon_area(kept.corners, kept.count) < SAME_POINT * SAME_POINT)
        return false;
    solid->box = points_bounds(kept.corners, kept.count);
    return true;
}

void capture_solids(Capture *capture, Solids solids)
{
    bool needs_head = false; // the first piece of the latest building was left out
    for (size_t i = 0; i < solids.count; i++) {
        Solid solid = solids.items[i];
        double level = capture_level_at(capture, aabb_centre(solid.box));
        bool is_part = solid.kind == SOLID_BUILDING_PART;
        needs_head = solid.kind == SOLID_BUILDING || (is_part && needs_head);
        solid.height = fmin(solid.base + solid.height - level, SCENE_MAX_HEIGHT);
        if (solid.base - level > OVERHEAD || solid.height < UNDERFOOT ||
            (!solid_is_box(&solid) && !tidy_footprint(&solid)))
            continue;
        solid.base = 0;
        solid.kind = needs_head ? SOLID_BUILDING : solid.kind;
        needs_head = false;
        arrput(capture->scene.buildings, solid_moved(solid, vec2_scale(capture->origin, -1)));
    }
}

static double distance_to(const Solid *solid, Vec2 point)
{
    return vec2_distance(solid_nearest(solid, point), point);
}

static size_t nearest_building(const Scene *scene, Vec2 point)
{
    size_t nearest = 0;
    for (size_t i = 1; i < arrlenu(scene->buildings); i++)
        if (distance_to(&scene->buildings[i], point) <
            distance_to(&scene->buildings[nearest], point))
            nearest = i;
    return nearest;
}

// Its time is infinite if there is none.
static Collision first_collision(const Scene *scene)
{
    Playback playback = playback_new(scene);
    Collision first = playback.collisions ? *playback.collisions : (Collision){.time = INFINITY};
    playback_free(&playback);
    return first;
}

// Whether no car touched anything in the recording at about that time of the scene.
static bool is_spurious(const Capture *capture, double time)
{
    list_each (trace, capture->clip->traces)
        list_each (sample, trace->samples)
            if (sample->touched && fabs(sample->time - capture->start - time) < MIN_LEAD)
                return false;
    return isfinite(time);
}

// Removes the bystander or solid of a collision that did not happen. False if there is none.
static bool remove_spurious_obstacle(Capture *capture)
{
    Scene *scene = &capture->scene;
    Collision first = first_collision(scene);
    const RecordedCrash *crash = &capture->clip->crash;
    int crash_cars = crash->happened && crash->other != RECORDER_WALL ? 2 : 1;
    int higher = MAX(first.cars[0], first.cars[1]);
    if (crash->happened ? first.time > capture->crash_time + CRASH_WINDOW
                        : !is_spurious(capture, first.time))
        return false;
    bool with_wall = first.cars[1] == STRUCK_SOLID;
    size_t wall = with_wall ? nearest_building(scene, first.point) : 0;
    Vec2 centre = vec2_sub(crash->point, capture->origin);
    if (higher >= crash_cars)
        edit_remove_car(scene, higher);
    else if (with_wall && (crash_cars == 2 || !crash->happened ||
                           distance_to(&scene->buildings[wall], centre) > SAME_POINT))
        arrdel(scene->buildings, wall);
    else
        return false;
    return true;
}

// Whether the car that was hit would touch nothing, with the player removed.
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

// Extends the path of the car that was hit. It would otherwise stop at its last keyframe, where a
// player who slows down would still run into it.
static void drive_off(Scene *scene)
{
    Keyframe last = arrlast(scene->cars[1].keyframes);
    for (int seconds = DRIVE_OFF_TIME; seconds > 0 && last.speed != 0; seconds /= 2) {
        Keyframe away = last;
        away.time += seconds;
        away.position = pose_point((Pose){last.position, last.heading}, last.speed * seconds, 0);
        away.interpolation = INTERPOLATION_BEZIER;
        arrput(scene->cars[1].keyframes, away);
        if (has_clear_run(scene))
            return;
        (void)arrpop(scene->cars[1].keyframes);
    }
}

Scene capture_finish(Capture *capture)
{
    const RecordedCrash *crash = &capture->clip->crash;
    while (remove_spurious_obstacle(capture))
        continue;
    // An earlier touch of the same pair would knock them off course, so impacts are turned off.
    if (crash->happened &&
        first_collision(&capture->scene).time < capture->crash_time - 2 * CRASH_WINDOW)
        capture->scene.impact_model = IMPACT_NONE;
    if (crash->happened && crash->other != RECORDER_WALL && arrlen(capture->scene.cars) > 1)
        drive_off(&capture->scene);
    return capture->scene;
}
