#include "race/trackside.h"

#include "core/cache.h"
#include "core/list.h"
#include "core/random.h"
#include "race/furnishing.h"

#define PATCHES_KEPT 512
#define CELLS 8 // along a patch's side, each with one tree at most

// Metres.
#define POST_GAP 3.0 // from the road's edge, where there is room
#define WIDEST_POST_GAP 24.0
#define WOOD_SIDE 110.0 // the scale on which copses come and go
#define ROADSIDE 55.0
#define RUN_OFF 24.0 // free of trees, outside a bend
#define RUN_OFF_RADIUS 150.0

enum { STREAM_FURNISHING, STREAM_WOODLAND, STREAM_TREES };

typedef struct {
    int x, z;
} Square;

typedef struct {
    Fixture *fixtures;
    Solid *solids;
} Patch;

// What belongs to the road is placed at once. Trees join it a patch at a time, on demand.
struct Trackside {
    const Course *course;
    uint64_t seed;
    Fixture posts[2];
    bool has_gantry;
    Cache *placed; // patches with neither trees nor solids; it never fills
    Cache *patches;
    Solid *found;
};

static Square square_at(Vec2 position)
{
    return (Square){(int)floor(position.x / TRACKSIDE_PATCH),
                    (int)floor(position.z / TRACKSIDE_PATCH)};
}

static Fixture *placed_in(Trackside *trackside, Square square)
{
    const Patch *patch = cache_find(trackside->placed, (CacheKey){square.x, square.z});
    return patch ? patch->fixtures : NULL;
}

static bool clears_road(const Course *course, const Fixture *fixture)
{
    double clearance = FIXTURE_SPECS[fixture->kind].clearance;
    Solid *solids = NULL;
    fixture_add_solids(fixture, &solids);
    bool clear = true;
    list_each (solid, solids) {
        double wanted = clearance + aabb_size(solid->box).x * M_SQRT1_2;
        clear = clear && course_clearance(course, aabb_centre(solid->box), wanted) >= wanted;
    }
    arrfree(solids);
    return clear;
}

// From a point to a fixture's footprint.
static double distance_to(const Fixture *fixture, Vec2 point)
{
    const FixtureSpec *spec = &FIXTURE_SPECS[fixture->kind];
    Vec2 offset = vec2_sub(point, fixture->pose.position);
    Vec2 ahead = vec2_from_heading(fixture->pose.heading);
    return hypot(fmax(0, fabs(vec2_cross(ahead, offset)) - spec->width / 2),
                 fmax(0, fabs(vec2_dot(ahead, offset)) - spec->depth / 2));
}

static bool has_room(Trackside *trackside, const Fixture *fixture)
{
    Vec2 position = fixture->pose.position;
    Aabb reach = aabb_around(position, 2 * FIXTURE_REACH);
    Square first = square_at(reach.min), last = square_at(reach.max);
    for (int x = first.x; x <= last.x; x++) {
        for (int z = first.z; z <= last.z; z++) {
            Fixture *others = placed_in(trackside, (Square){x, z});
            list_each (other, others)
                if (distance_to(other, position) < FIXTURE_SPECS[fixture->kind].elbow ||
                    distance_to(fixture, other->pose.position) < FIXTURE_SPECS[other->kind].elbow)
                    return false;
        }
    }
    return clears_road(trackside->course, fixture);
}

static void place(Trackside *trackside, Fixture fixture)
{
    Square square = square_at(fixture.pose.position);
    CacheKey key = {square.x, square.z};
    Patch *patch = cache_find(trackside->placed, key);
    if (!patch)
        patch = cache_add(trackside->placed, key, g_new0(Patch, 1));
    arrput(patch->fixtures, fixture);
}

// Where another stretch runs alongside, the gantry spans that too.
static bool find_post(const Course *course, int side, Fixture *post)
{
    *post = (Fixture){FIXTURE_POST, .height = FIXTURE_SPECS[FIXTURE_POST].height};
    for (int extra = 0; POST_GAP + extra <= WIDEST_POST_GAP; extra++) {
        double offset = course_at(course, 0).width / 2 + POST_GAP + extra;
        post->pose = course_pose(course, 0, side * offset);
        if (clears_road(course, post))
            return true;
    }
    return false;
}

static double woodland_knot(uint64_t seed, double x, double z)
{
    Random random = random_at(seed, STREAM_WOODLAND, (int64_t)x, (int64_t)z);
    return random_real(&random, 0, 1);
}

// From 0 to 1: nil over most of the land, and high in a copse.
static double woodland(uint64_t seed, Vec2 position)
{
    Vec2 place = vec2_scale(position, 1 / WOOD_SIDE);
    double x = floor(place.x), z = floor(place.z), rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] =
            lerp(woodland_knot(seed, x, z + i), woodland_knot(seed, x + 1, z + i), place.x - x);
    return smoothstep(0.54, 0.72, lerp(rows[0], rows[1], place.z - z));
}

static bool is_run_off(const Course *course, Vec2 position)
{
    Station station = course_nearest(course, position);
    return furnishing_bend(course, station.distance) * copysign(RUN_OFF_RADIUS, station.offset) <
           -1;
}

static void grow_tree(Trackside *trackside, Patch *patch, int64_t x, int64_t z)
{
    Random random = random_at(trackside->seed, STREAM_TREES, x, z);
    Vec2 position = {((double)x + random_real(&random, 0.15, 0.85)) * TRACKSIDE_PATCH / CELLS};
    position.z = ((double)z + random_real(&random, 0.15, 0.85)) * TRACKSIDE_PATCH / CELLS;

    // Trees gather where drivers will see them.
    double clearance = course_clearance(trackside->course, position, ROADSIDE);
    double wood = woodland(trackside->seed, position);
    double chance = clearance < ROADSIDE ? 0.16 + 0.7 * wood : 0.008 + 0.5 * wood;
    if (random_real(&random, 0, 1) > chance ||
        (clearance < RUN_OFF && is_run_off(trackside->course, position)))
        return;
    Fixture tree = {FIXTURE_TREE, {position}, random_real(&random, 8.5, 14)};
    tree.look = random_next(&random);
    if (has_room(trackside, &tree))
        arrput(patch->fixtures, tree);
}

static void drop_patch(void *pointer)
{
    Patch *patch = pointer;
    arrfree(patch->fixtures);
    arrfree(patch->solids);
    g_free(patch);
}

static const Patch *fetch_patch(Trackside *trackside, Square square)
{
    CacheKey key = {square.x, square.z};
    Patch *patch = cache_find(trackside->patches, key);
    if (patch)
        return patch;

    patch = g_new0(Patch, 1);
    Fixture *placed = placed_in(trackside, square);
    list_each (fixture, placed)
        arrput(patch->fixtures, *fixture);
    for (int x = 0; x < CELLS; x++)
        for (int z = 0; z < CELLS; z++)
            grow_tree(trackside, patch, (int64_t)square.x * CELLS + x,
                      (int64_t)square.z * CELLS + z);
    list_each (fixture, patch->fixtures)
        fixture_add_solids(fixture, &patch->solids);
    return cache_add(trackside->patches, key, patch);
}

Trackside *trackside_new(const Course *course, uint64_t seed)
{
    Trackside *trackside = g_new(Trackside, 1);
    *trackside = (Trackside){course, seed, .placed = cache_new(G_MAXINT, drop_patch),
                             .patches = cache_new(PATCHES_KEPT, drop_patch)};
    trackside->has_gantry =
        find_post(course, -1, &trackside->posts[0]) && find_post(course, 1, &trackside->posts[1]);
    if (trackside->has_gantry) {
        place(trackside, trackside->posts[0]);
        place(trackside, trackside->posts[1]);
    }

    Fixture *plan = furnishing_plan(course, hash_combine(seed, STREAM_FURNISHING));
    list_each (fixture, plan)
        if (has_room(trackside, fixture))
            place(trackside, *fixture);
    arrfree(plan);
    return trackside;
}

void trackside_free(Trackside *trackside)
{
    cache_free(trackside->placed);
    cache_free(trackside->patches);
    arrfree(trackside->found);
    g_free(trackside);
}

Solids trackside_solids(Trackside *trackside, Aabb area)
{
    Aabb reach = aabb_grow(area, FIXTURE_REACH);
    Square first = square_at(reach.min), last = square_at(reach.max);
    list_clear(trackside->found);
    for (int x = first.x; x <= last.x; x++) {
        for (int z = first.z; z <= last.z; z++) {
            const Patch *patch = fetch_patch(trackside, (Square){x, z});
            list_each (solid, patch->solids)
                if (aabb_touches(solid->box, area))
                    arrput(trackside->found, *solid);
        }
    }
    return (Solids){trackside->found, arrlenu(trackside->found)};
}

Fixtures trackside_patch(Trackside *trackside, int x, int z)
{
    const Patch *patch = fetch_patch(trackside, (Square){x, z});
    return (Fixtures){patch->fixtures, arrlenu(patch->fixtures)};
}

const Fixture *trackside_gantry(const Trackside *trackside)
{
    return trackside->has_gantry ? trackside->posts : NULL;
}
