#include "race/trackside/trackside.h"

#include "core/cache.h"
#include "core/geometry/cell_range.h"
#include "core/list.h"
#include "core/random.h"
#include "world/landscape/landscape.h"

#define CACHED_PATCHES 512
#define CELLS 8 // along a patch's side, each with one tree at most

// Metres.
#define POST_GAP 3.0 // from the road's edge, where there is room
#define WIDEST_POST_GAP 24.0
#define WOOD_SCALE 110.0 // the cell size of the noise that makes copses
#define ROADSIDE 55.0    // trees are denser within this distance of the road
#define RUN_OFF 24.0     // free of trees, outside a bend
#define RUN_OFF_RADIUS 150.0
#define LAST_TREE 24.0 // from the road, in a land; the landscape has those beyond
#define AFIELD 29.0    // between that and LANDSCAPE_LEVEL, with room for a car on either side

#define LANDSCAPE_STRIDE 2 // points of the course to each of the landscape's line

enum { STREAM_PROPS, STREAM_WOODLAND, STREAM_TREES };

typedef struct {
    TrackProp *props;
    Solid *solids;
} Patch;

// Roadside props are placed at the start. Trees and solids are made a patch at a time, on demand.
struct Trackside {
    const Course *course;
    Land land;
    uint64_t seed;
    World *landscape; // or NULL
    TrackProp posts[2];
    bool has_gantry;
    Cache *placed;  // patches of roadside props only; none is ever evicted
    Cache *patches; // complete ones
    Solid *found;   // a list: the result of the last query
};

static Vec2i patch_at(Vec2 position)
{
    return cell_containing(position, TRACKSIDE_PATCH);
}

static TrackProp *placed_in(Trackside *trackside, Vec2i coord)
{
    const Patch *patch = cache_find(trackside->placed, (CacheKey){coord.x, coord.z});
    return patch ? patch->props : NULL;
}

// By discs that cover its footprint.
static bool clears_road(const Course *course, const TrackProp *prop)
{
    const double widest_tile = 2; // metres
    const TrackPropSpec *spec = &TRACK_PROP_SPECS[prop->kind];
    double tile = spec->width == spec->depth ? spec->width : fmin(spec->depth, widest_tile);
    double wanted = spec->road_clearance + tile * M_SQRT1_2;
    int columns = (int)ceil(spec->width / tile), rows = (int)ceil(spec->depth / tile);
    for (int column = 0; column < columns; column++) {
        for (int row = 0; row < rows; row++) {
            Vec2 centre = pose_point(prop->pose, spec->depth * ((row + 0.5) / rows - 0.5),
                                     spec->width * ((column + 0.5) / columns - 0.5));
            if (course_clearance(course, centre, wanted) < wanted)
                return false;
        }
    }
    return true;
}

// From a point to a prop's footprint.
static double distance_to(const TrackProp *prop, Vec2 point)
{
    const TrackPropSpec *spec = &TRACK_PROP_SPECS[prop->kind];
    Vec2 offset = vec2_sub(point, prop->pose.position);
    Vec2 ahead = vec2_from_heading(prop->pose.heading);
    return hypot(fmax(0, fabs(vec2_cross(ahead, offset)) - spec->width / 2),
                 fmax(0, fabs(vec2_dot(ahead, offset)) - spec->depth / 2));
}

static bool has_room(Trackside *trackside, const TrackProp *prop)
{
    Vec2 position = prop->pose.position;
    Aabb reach = aabb_around(position, 2 * TRACK_PROP_REACH);
    Vec2i first = patch_at(reach.min), last = patch_at(reach.max);
    for (int x = first.x; x <= last.x; x++) {
        for (int z = first.z; z <= last.z; z++) {
            TrackProp *others = placed_in(trackside, (Vec2i){x, z});
            list_each (other, others)
                if (distance_to(other, position) < TRACK_PROP_SPECS[prop->kind].keep_out ||
                    distance_to(prop, other->pose.position) <
                        TRACK_PROP_SPECS[other->kind].keep_out)
                    return false;
        }
    }
    return clears_road(trackside->course, prop);
}

static void place(Trackside *trackside, TrackProp prop)
{
    Vec2i coord = patch_at(prop.pose.position);
    CacheKey key = {coord.x, coord.z};
    Patch *patch = cache_find(trackside->placed, key);
    if (!patch)
        patch = cache_add(trackside->placed, key, g_new0(Patch, 1));
    arrput(patch->props, prop);
}

// Where another stretch runs alongside, the gantry spans that too.
static bool find_post(const Course *course, int side, TrackProp *post)
{
    *post = (TrackProp){.kind = TRACK_PROP_GANTRY_POST,
                        .height = TRACK_PROP_SPECS[TRACK_PROP_GANTRY_POST].height};
    for (int extra = 0; POST_GAP + extra <= WIDEST_POST_GAP; extra++) {
        double offset = course_at(course, 0).width / 2 + POST_GAP + extra;
        post->pose = course_pose(course, 0, side * offset);
        if (clears_road(course, post))
            return true;
    }
    return false;
}

static double lattice_noise(uint64_t seed, double x, double z)
{
    Random random = random_at(seed, STREAM_WOODLAND, (int64_t)x, (int64_t)z);
    return random_real(&random, 0, 1);
}

// Value noise from 0 to 1: zero over most of the land, and high in a copse.
static double tree_density(uint64_t seed, Vec2 position)
{
    Vec2 place = vec2_scale(position, 1 / WOOD_SCALE);
    double x = floor(place.x), z = floor(place.z), rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] =
            lerp(lattice_noise(seed, x, z + i), lattice_noise(seed, x + 1, z + i), place.x - x);
    return smoothstep(0.54, 0.72, lerp(rows[0], rows[1], place.z - z));
}

static bool is_run_off(const Course *course, Vec2 position)
{
    CourseLocation location = course_nearest(course, position);
    return course_mean_curvature(course, location.distance) *
               copysign(RUN_OFF_RADIUS, location.offset) <
           -1;
}

static void grow_tree(Trackside *trackside, Patch *patch, int64_t x, int64_t z)
{
    Random random = random_at(trackside->seed, STREAM_TREES, x, z);
    Vec2 position = {((double)x + random_real(&random, 0.15, 0.85)) * TRACKSIDE_PATCH / CELLS};
    position.z = ((double)z + random_real(&random, 0.15, 0.85)) * TRACKSIDE_PATCH / CELLS;

    // Trees gather where drivers will see them.
    double clearance = course_clearance(trackside->course, position, ROADSIDE);
    double wood = tree_density(trackside->seed, position);
    double chance = clearance < ROADSIDE ? 0.16 + 0.7 * wood : 0.008 + 0.5 * wood;
    if (random_real(&random, 0, 1) > chance ||
        (trackside->land != LAND_CLASSIC && clearance > LAST_TREE) ||
        (clearance < RUN_OFF && is_run_off(trackside->course, position)))
        return;
    TrackProp tree = {.kind = TRACK_PROP_TREE,
                      .pose.position = position,
                      .height = random_real(&random, 8.5, 14)};
    tree.appearance = random_next(&random);
    if (has_room(trackside, &tree))
        arrput(patch->props, tree);
}

static void patch_free(void *pointer)
{
    Patch *patch = pointer;
    arrfree(patch->props);
    arrfree(patch->solids);
    g_free(patch);
}

static const Patch *fetch_patch(Trackside *trackside, Vec2i coord)
{
    CacheKey key = {coord.x, coord.z};
    Patch *patch = cache_find(trackside->patches, key);
    if (patch)
        return patch;

    patch = g_new0(Patch, 1);
    TrackProp *placed = placed_in(trackside, coord);
    list_each (prop, placed)
        arrput(patch->props, *prop);
    for (int x = 0; x < CELLS; x++)
        for (int z = 0; z < CELLS; z++)
            grow_tree(trackside, patch, (int64_t)coord.x * CELLS + x, (int64_t)coord.z * CELLS + z);
    list_each (prop, patch->props)
        arrput(patch->solids, track_prop_solid(prop));
    return cache_add(trackside->patches, key, patch);
}

Trackside *trackside_new(const Course *course, Land land, uint64_t seed)
{
    Trackside *trackside = g_new(Trackside, 1);
    *trackside = (Trackside){.course = course,
                             .land = land,
                             .seed = seed,
                             .placed = cache_new(G_MAXINT, patch_free),
                             .patches = cache_new(CACHED_PATCHES, patch_free)};
    trackside->has_gantry =
        find_post(course, -1, &trackside->posts[0]) && find_post(course, 1, &trackside->posts[1]);
    if (trackside->has_gantry) {
        place(trackside, trackside->posts[0]);
        place(trackside, trackside->posts[1]);
    }

    TrackProp *proposed = track_props_propose(course, hash_combine(seed, STREAM_PROPS));
    list_each (prop, proposed)
        if (has_room(trackside, prop))
            place(trackside, *prop);
    arrfree(proposed);
    return trackside;
}

void trackside_free(Trackside *trackside)
{
    g_clear_pointer(&trackside->landscape, world_free);
    cache_free(trackside->placed);
    cache_free(trackside->patches);
    arrfree(trackside->found);
    g_free(trackside);
}

static double road_clearance(const void *course, Vec2 position, double limit)
{
    return course_clearance(course, position, limit);
}

World *trackside_landscape(Trackside *trackside)
{
    if (trackside->landscape || trackside->land == LAND_CLASSIC)
        return trackside->landscape;
    const Course *course = trackside->course;
    CircuitSite circuit = {
        .step = LANDSCAPE_STRIDE * course->spacing, .clearance = road_clearance, .road = course};
    for (ptrdiff_t i = 0; i < arrlen(course->points); i += LANDSCAPE_STRIDE) {
        const CoursePoint *point = &course->points[i];
        arrput(circuit.line, ((Pose){point->position, point->heading}));
        circuit.half_width = fmax(circuit.half_width, point->width / 2);
    }
    return trackside->landscape = landscape_new(trackside->land, circuit, trackside->seed);
}

bool trackside_is_afield(const Trackside *trackside, Vec2 position)
{
    return trackside->land != LAND_CLASSIC &&
           course_clearance(trackside->course, position, AFIELD) >= AFIELD;
}

static bool reaches_landscape(const Trackside *trackside, Aabb area)
{
    double room = LANDSCAPE_LEVEL - vec2_length(aabb_size(area)) / 2;
    return trackside->land != LAND_CLASSIC &&
           course_clearance(trackside->course, aabb_centre(area), LANDSCAPE_LEVEL) >= room;
}

Solids trackside_solids(Trackside *trackside, Aabb area)
{
    Aabb reach = aabb_grow(area, TRACK_PROP_REACH);
    Vec2i first = patch_at(reach.min), last = patch_at(reach.max);
    list_clear(trackside->found);
    for (int x = first.x; x <= last.x; x++) {
        for (int z = first.z; z <= last.z; z++) {
            const Patch *patch = fetch_patch(trackside, (Vec2i){x, z});
            list_each (solid, patch->solids)
                if (aabb_touches(solid->box, area))
                    arrput(trackside->found, *solid);
        }
    }
    if (reaches_landscape(trackside, area))
        world_find_solids(trackside_landscape(trackside), area, &trackside->found);
    return (Solids){trackside->found, arrlenu(trackside->found)};
}

TrackProps trackside_patch(Trackside *trackside, int x, int z)
{
    const Patch *patch = fetch_patch(trackside, (Vec2i){x, z});
    return (TrackProps){patch->props, arrlenu(patch->props)};
}

const TrackProp *trackside_gantry_posts(const Trackside *trackside)
{
    return trackside->has_gantry ? trackside->posts : NULL;
}
