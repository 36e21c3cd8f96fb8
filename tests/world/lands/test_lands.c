// Finished lands, seen only through a World. LAND_SEEDS=200 gives the long form.
#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "core/random.h"
#include "sample.h"
#include "testing.h"
#include "world/ground.h"
#include "world/model/road_surface.h"
#include "world/terrain.h"
#include "world/world_def.h"

#define SQUARE_REACH 1500.0 // metres
#define HEADROOM 4.0
#define STEEPEST 0.3
#define BEARINGS 36

static const struct {
    double length, step; // metres
    double cosine;
} HAIRPIN = {.length = 70, .step = 5, .cosine = -0.77};

static const Vec2 FAR_AWAY = {9000000, -9000000};

// Of the home town, and of the square round the start.
typedef struct {
    double street_km, steepest, order, four_ways;
    double water, relief;
    double bridges, roundabouts, dead_ends, hairpins, slip_roads;
    double motorway_km, dirt_km;
} Figures;

// What every seed has. A 0 among the second sets no limit.
static const struct {
    Figures least, most;
} PROMISES[LAND_COUNT] = {
    [LAND_COAST] = {{.street_km = 20, .steepest = 0.12, .water = 0.1, .relief = 60, .bridges = 1},
                    {.street_km = 60, .order = 0.6, .four_ways = 0.55, .water = 0.6}},
    [LAND_RIVER] = {{.street_km = 12, .bridges = 3, .roundabouts = 1, .dead_ends = 5},
                    {.order = 0.2}},
    [LAND_ALPINE] = {{.street_km = 12, .water = 0.01, .relief = 300, .hairpins = 6}},
    [LAND_DESERT] = {{.street_km = 12,
                      .relief = 60,
                      .bridges = 2,
                      .slip_roads = 2,
                      .motorway_km = 3,
                      .dirt_km = 0.3}},
};

// Whether a motorway comes to a junction from the next tile, or goes there. That tile has slip
// roads too, by which it can be joined or left.
static bool is_motorway_gate(const Tile *tile, const Junction *junction, bool outwards)
{
    list_each (arm, junction->arms) {
        const Road *road = tile_road(tile, arm->road.id);
        if (road->kind == ROAD_MOTORWAY && !tile_junction(tile, outwards ? road->to : road->from))
            return true;
    }
    return false;
}

// Follows every lane from a junction, or against it. Returns how many of the tile's it comes to.
static int count_reached(const Tile *tile, bool backwards)
{
    g_assert(arrlen(tile->junctions) > 0);
    bool *seen = g_new0(bool, arrlenu(tile->junctions));
    int *waiting = NULL, count = 0;
    for (int i = 0; i < arrlen(tile->junctions); i++) {
        seen[i] = i == 0 || is_motorway_gate(tile, &tile->junctions[i], backwards);
        if (seen[i])
            arrput(waiting, i);
    }
    for (; arrlen(waiting) > 0; count++) {
        const Junction *junction = &tile->junctions[arrpop(waiting)];
        list_each (arm, junction->arms) {
            const Road *road = tile_road(tile, arm->road.id);
            const Junction *next = tile_junction(tile, arm->road.reversed ? road->from : road->to);
            if (next && road->lanes[arm->road.reversed != backwards] &&
                !seen[next - tile->junctions]) {
                seen[next - tile->junctions] = true;
                arrput(waiting, (int)(next - tile->junctions));
            }
        }
    }
    arrfree(waiting);
    g_free(seen);
    return count;
}

static void check_joined(const Tile *tile)
{
    if (!tile->junctions)
        return;
    assert_int_equal(count_reached(tile, false), arrlen(tile->junctions));
    assert_int_equal(count_reached(tile, true), arrlen(tile->junctions));
    int gates = 0, motorways = 0, slip_roads = 0;
    list_each (road, tile->roads) {
        gates += !vec2i_equal(road->from.tile, road->to.tile);
        motorways += road->kind == ROAD_MOTORWAY;
        slip_roads += road->kind == ROAD_SLIP;
    }
    assert_true(gates > 0);
    assert_true(motorways == 0 || slip_roads >= 4);
}

static void check_dry(World *world, const Road *road)
{
    for (int step = 0; step * TERRAIN_STEP < road->length; step++) {
        Vec2 point = polyline_point(road->points, step * TERRAIN_STEP);
        TerrainPoint ground = world_terrain_at(world, point);
        RoadPoint surface = road_surface_at(road, point);
        assert_between(surface.height - ground.water, 0.5, TERRAIN_MAX_HEIGHT);
        assert_true(road_is_bridge(road, surface.segment) || !terrain_is_wet(ground));
    }
}

static void check_clear(World *world, const Solid *solid)
{
    FeatureId *ids = NULL;
    world_find_roads(world, solid->box, &ids);
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        Vec2 on_road = polyline_nearest(road->points, aabb_centre(solid->box)).position;
        RoadPoint point = road_surface_at(road, solid_nearest(solid, on_road));
        if (point.distance < road->width / 2 - 0.1 && solid->base < point.height + HEADROOM &&
            solid->base + solid->height > point.height + 0.1)
            fail_msg("a %s is on the road at %.0f,%.0f", SOLID_NAMES[solid->kind], on_road.x,
                     on_road.z);
    }
    arrfree(ids);
}

// Of the tile that a place is in, and of the solids near it. Returns how many roads there are.
static int check_round(World *world, Vec2 place)
{
    const Tile *tile = world_tile_at(world, place);
    check_joined(tile);
    list_each (road, tile->roads)
        if (vec2i_equal(road->from.tile, road->to.tile))
            check_dry(world, road);
    Solid *solids = NULL;
    world_find_solids(world, aabb_around(tile->towns ? tile->towns[0].centre : place, 300),
                      &solids);
    list_each (solid, solids)
        check_clear(world, solid);
    arrfree(solids);
    return (int)arrlen(tile->roads);
}

// From 0 for streets that run every way to 1 for one grid (Boeing, 2019).
static double orientation_order(const int bearings[BEARINGS])
{
    double total = 0, entropy = 0;
    for (int i = 0; i < BEARINGS; i++)
        total += bearings[i];
    for (int i = 0; i < BEARINGS; i++)
        entropy -= bearings[i] ? bearings[i] / total * log(bearings[i] / total) : 0;
    return 1 - pow((entropy - log(4)) / (log(BEARINGS) - log(4)), 2);
}

static double km_within(const Road *road, Aabb area)
{
    double metres = 0;
    for (ptrdiff_t i = 1; i < arrlen(road->points); i++) {
        Interval inside = segment_clip(road->points[i - 1], road->points[i], area);
        metres += fmax(inside.leave - inside.enter, 0) *
                  vec2_distance(road->points[i - 1], road->points[i]);
    }
    return metres / 1000;
}

static void measure_streets(World *world, Figures *figures)
{
    Aabb town = world_home_town(world)->bounds;
    const Tile *tile = world_tile_at(world, aabb_centre(town));
    int bearings[BEARINGS] = {0}, arms[2] = {0}; // junctions, and those with four
    list_each (road, tile->roads) {
        figures->street_km += road_is_fast(road) ? 0 : km_within(road, town);
        if (road_is_fast(road) || road->kind == ROAD_COUNTRY || road->kind == ROAD_DIRT ||
            aabb_distance(town, road->points[0]) > 0)
            continue;
        figures->roundabouts += road->roundabout;
        long bin =
            lround(vec2_heading(vec2_sub(arrlast(road->points), road->points[0])) / TAU * BEARINGS);
        bearings[(bin + BEARINGS) % BEARINGS]++;
        bearings[(bin + BEARINGS * 3 / 2) % BEARINGS]++;
        for (ptrdiff_t i = 1; i < arrlen(road->points); i++)
            figures->steepest =
                fmax(figures->steepest, fabs(road->heights[i] - road->heights[i - 1]) /
                                            vec2_distance(road->points[i], road->points[i - 1]));
    }
    list_each (junction, tile->junctions) {
        bool counts = aabb_distance(town, junction->position) == 0 && arrlen(junction->arms) != 2;
        arms[0] += counts;
        arms[1] += counts && arrlen(junction->arms) == 4;
        figures->dead_ends += counts && arrlen(junction->arms) == 1;
    }
    figures->order = orientation_order(bearings);
    figures->four_ways = (double)arms[1] / arms[0];
}

// Bends that turn a car round within a short way.
static int count_hairpins(const Road *road)
{
    int count = 0;
    for (int step = 0; step * HAIRPIN.step + HAIRPIN.length < road->length; step++) {
        Vec2 ways[2];
        for (int end = 0; end < 2; end++) {
            double along = step * HAIRPIN.step + end * (HAIRPIN.length - 1);
            ways[end] = vec2_unit(vec2_sub(polyline_point(road->points, along + 1),
                                           polyline_point(road->points, along)));
        }
        if (vec2_dot(ways[0], ways[1]) < HAIRPIN.cosine) {
            count++;
            step += (int)(HAIRPIN.length / HAIRPIN.step) - 1;
        }
    }
    return count;
}

// On all the roads that share its name.
static int count_pass_hairpins(const Tile *tile, const Road *road, Vec2 start)
{
    int count = 0;
    list_each (other, tile->roads)
        if (other->name == road->name && aabb_distance(other->bounds, start) < 2 * SQUARE_REACH)
            count += count_hairpins(other);
    return count;
}

static void measure_roads(World *world, Figures *figures)
{
    Vec2 start = world_source(world)->start.position;
    Aabb square = aabb_around(start, SQUARE_REACH);
    const Tile *tile = world_tile_at(world, start);
    list_each (road, tile->roads) {
        if (road->kind == ROAD_COUNTRY && road->name)
            figures->hairpins = fmax(figures->hairpins, count_pass_hairpins(tile, road, start));
    }
    FeatureId *ids = NULL;
    world_find_roads(world, square, &ids);
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        list_each (span, road->bridges)
            figures->bridges += aabb_distance(square, road->points[span->first]) == 0;
        figures->slip_roads += road->kind == ROAD_SLIP;
        // Each carriageway is a road.
        figures->motorway_km += road->kind == ROAD_MOTORWAY ? km_within(road, square) / 2 : 0;
        figures->dirt_km += road->kind == ROAD_DIRT ? km_within(road, square) : 0;
    }
    arrfree(ids);
}

// Returns the way from the start to the middle of the water.
static Vec2 measure_ground(World *world, Figures *figures)
{
    const int steps = 20, count = (2 * steps + 1) * (2 * steps + 1);
    Vec2 start = world_source(world)->start.position, seaward = {0};
    double wet = 0, top = 0, bottom = INFINITY;
    for (int z = -steps; z <= steps; z++) {
        for (int x = -steps; x <= steps; x++) {
            TerrainPoint point = world_landform_at(
                world, vec2_add_scaled(start, (Vec2){x, z}, SQUARE_REACH / steps));
            wet += terrain_is_wet(point);
            seaward = vec2_add_scaled(seaward, (Vec2){x, z}, terrain_is_wet(point));
            top = fmax(top, point.height);
            bottom = terrain_is_wet(point) ? bottom : fmin(bottom, point.height);
        }
    }
    figures->water = wet / count;
    figures->relief = top - bottom;
    return wet > 0 ? vec2_unit(seaward) : seaward;
}

#define CHECK_FIGURE(name)                                                                         \
    assert_between(figures->name, least->name, most->name > 0 ? most->name : INFINITY)

static void check_promises(Land land, const Figures *figures)
{
    const Figures *least = &PROMISES[land].least, *most = &PROMISES[land].most;
    CHECK_FIGURE(street_km);
    CHECK_FIGURE(steepest);
    assert_between(figures->steepest, 0, STEEPEST);
    CHECK_FIGURE(order);
    CHECK_FIGURE(four_ways);
    CHECK_FIGURE(water);
    CHECK_FIGURE(relief);
    CHECK_FIGURE(bridges);
    CHECK_FIGURE(roundabouts);
    CHECK_FIGURE(dead_ends);
    CHECK_FIGURE(hairpins);
    CHECK_FIGURE(slip_roads);
    CHECK_FIGURE(motorway_km);
    CHECK_FIGURE(dirt_km);
}

// Returns how much the water lies to one side in all seeds, from 0 to 1.
static double check_land(Land land, int seeds)
{
    int far_roads = 0;
    Vec2 seaward = {0};
    for (int seed = 0; seed < seeds; seed++) {
        print_message("# %s %d\n", LAND_NAMES[land], seed);
        World *world = world_generate(land, (uint64_t)seed);
        Figures figures = {0};
        measure_streets(world, &figures);
        measure_roads(world, &figures);
        seaward = vec2_add(seaward, measure_ground(world, &figures));
        check_promises(land, &figures);
        check_round(world, world_source(world)->start.position);
        far_roads += check_round(world, FAR_AWAY);
        world_free(world);
    }
    assert_true(far_roads > 10 * seeds);
    return vec2_length(seaward) / seeds;
}

TEST(every_coast_is_sound_at_home_and_far_away)
{
    assert_between(check_land(LAND_COAST, sample_size(3)), 0, 0.9);
}

TEST(so_is_every_river_land)
{
    check_land(LAND_RIVER, sample_size(2));
}

TEST(so_is_every_alpine_land)
{
    check_land(LAND_ALPINE, sample_size(2));
}

TEST(so_is_every_desert)
{
    check_land(LAND_DESERT, sample_size(2));
}

static uint64_t hash_values(uint64_t hash, Vec2 place, double height)
{
    const double values[] = {place.x, place.z, height};
    for (int i = 0; i < 3; i++)
        hash = hash_combine(hash, (uint64_t)llround(values[i] * 1000));
    return hash;
}

// All that a seed fixes in a place's tile. Sums, so that the order of listing is free to change.
static uint64_t hash_layout(World *world, Vec2 place)
{
    const Tile *tile = world_tile_at(world, place);
    uint64_t sum = 0;
    list_each (road, tile->roads)
        for (ptrdiff_t i = 0; i < arrlen(road->points); i++)
            sum +=
                hash_values((uint64_t)llround(road->width * 10), road->points[i], road->heights[i]);
    list_each (town, tile->towns)
        sum += hash_values(g_str_hash(town->name), town->centre, 0);
    Vec2 middle = tile->towns ? tile->towns[0].centre : place;
    for (int i = 0; i < 400; i++) {
        Vec2 point = vec2_add(middle, (Vec2){i % 20 * 17 - 170, i % 23 * 15 - 170});
        TerrainPoint ground = world_terrain_at(world, point);
        sum += hash_values(0, (Vec2){ground.height, ground.water}, i);
    }
    list_each (cell, tile->parcels) {
        const WorldObject *objects = world_buildings(world, cell->id);
        list_each (object, objects)
            if (object->plan)
                list_each (corner, object->plan->parts[0].footprint.outline)
                    sum += hash_values(0, *corner, object->solid.base + object->solid.height);
    }
    return sum;
}

// The shore curves away behind this seed's harbour.
TEST(no_ditch_lies_between_a_quay_and_its_town)
{
    World *world = world_generate(LAND_COAST, 404);
    for (int z = -650; z <= -625; z++) {
        double height = ground_at(world, (Vec2){700, z}, INFINITY).height;
        assert_near(ground_at(world, (Vec2){700, z + 1}, INFINITY).height, height, 0.45);
    }
    world_free(world);
}

// CI runs this under gcc and under clang.
TEST(layouts_are_the_same_on_every_machine)
{
    static const struct {
        uint64_t home, far_away;
    } PINNED[LAND_COUNT] = {
        [LAND_COAST] = {0x9bea8d01082e46fbU, 0x95b26b7b1944166dU},
        [LAND_RIVER] = {0xb94b3395a54a8b01U, 0x72669e2f7335d6a8U},
        [LAND_ALPINE] = {0xc2d929a35d24ea08U, 0x6ef3092dde25f8b9U},
        [LAND_DESERT] = {0xf9e5553f79bc73e8U, 0x16a3d050afe5b6b2U},
    };
    for (Land land = LAND_COAST; land < LAND_COUNT; land++) {
        World *world = world_generate(land, 1841);
        Vec2 start = world_source(world)->start.position;
        assert_int_equal(hash_values(hash_layout(world, start), start, 0), PINNED[land].home);
        assert_int_equal(hash_layout(world, FAR_AWAY), PINNED[land].far_away);
        world_free(world);
    }
}

// River lanes have humps, which each tile would place in its own way.
TEST(a_road_between_two_tiles_has_the_same_heights_in_both)
{
    World *world = world_generate(LAND_RIVER, 1);
    const Tile *home = world_tile(world, (Vec2i){0, 0});
    list_each (road, home->roads) {
        Vec2i other = vec2i_equal(road->from.tile, home->coords) ? road->to.tile : road->from.tile;
        const Road *twin = tile_road(world_tile(world, other), road->id);
        assert_int_equal(arrlen(twin->heights), arrlen(road->heights));
        assert_memory_equal(twin->heights, road->heights, arrlenu(road->heights) * sizeof(double));
    }
    world_free(world);
}

static void check_any_order(Land land)
{
    const Vec2 places[] = {{4000, 0}, {0, 0}, {0, -4000}};
    const int count = G_N_ELEMENTS(places);
    uint64_t hashes[G_N_ELEMENTS(places)];
    World *world = world_generate(land, 3), *other = world_with_own_cache(world);
    world_prefetch(other, places[count - 1], 0);
    for (int i = 0; i < count; i++)
        hashes[i] = hash_layout(world, places[i]);
    for (int i = count - 1; i >= 0; i--)
        assert_int_equal(hash_layout(other, places[i]), hashes[i]);
    world_free(other);
    world_free(world);
}

TEST(layouts_are_the_same_in_any_order_and_on_any_thread)
{
    for (Land land = LAND_COAST; land < LAND_COUNT; land++)
        check_any_order(land);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_coast_is_sound_at_home_and_far_away),
        cmocka_unit_test(so_is_every_river_land),
        cmocka_unit_test(so_is_every_alpine_land),
        cmocka_unit_test(so_is_every_desert),
        cmocka_unit_test(no_ditch_lies_between_a_quay_and_its_town),
        cmocka_unit_test(layouts_are_the_same_on_every_machine),
        cmocka_unit_test(a_road_between_two_tiles_has_the_same_heights_in_both),
        cmocka_unit_test(layouts_are_the_same_in_any_order_and_on_any_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
