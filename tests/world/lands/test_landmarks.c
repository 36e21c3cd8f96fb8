// Harbours, landmarks, boats, and the structure of bridges on terrain. LAND_SEEDS=200 gives the
// long form.
#include <glib.h>

#include "core/list.h"
#include "sample.h"
#include "testing.h"
#include "world/ground.h"
#include "world/model/road_surface.h"
#include "world/terrain.h"

#define SEEDS 3

typedef struct {
    World *world;
    const Tile *tile;
    int seed;
} Home;

static void check_at(const Home *home, bool holds, const char *fault, Vec2 place)
{
    if (!holds)
        fail_msg("coast %d at %.0f,%.0f: %s", home->seed, place.x, place.z, fault);
}

static void check_sights(const Home *home)
{
    int counts[LANDMARK_KIND_COUNT] = {0};
    list_each (landmark, home->tile->landmarks) {
        counts[landmark->kind] += landmark->name != NULL || landmark->kind == LANDMARK_CRANE;
        assert_true(landmark->height > landmark->plinth && landmark->radius > 0);
        assert_true(!landmark->name || !strpbrk(landmark->name, "*#"));
    }
    int sights = counts[LANDMARK_LIGHTHOUSE] + counts[LANDMARK_BIG_WHEEL] + counts[LANDMARK_FORT];
    check_at(home, counts[LANDMARK_HARBOUR] == 1 && counts[LANDMARK_CRANE] >= 2, "no harbour",
             (Vec2){0});
    check_at(home, counts[LANDMARK_BRIDGE] >= 1, "no long bridge", (Vec2){0});
    check_at(home, sights >= 2, "too few sights", (Vec2){0});
}

// Whether a car could go in a straight line, on paving with no step and nothing in the way.
static bool is_drivable(World *world, Vec2 from, Vec2 to)
{
    const double stride = 0.5, highest_step = 0.3, half_car = 1; // metres
    double steps = ceil(vec2_distance(from, to) / stride),
           height = ground_at(world, from, INFINITY).height;
    Solid *solids = NULL;
    world_find_solids(world, aabb_grow(aabb_spanning(from, to), half_car), &solids);
    bool clear = true;
    for (int i = 0; clear && i <= steps; i++) {
        Vec2 place = vec2_lerp(from, to, i / steps);
        Ground ground = ground_at(world, place, height);
        clear = ground.material <= GROUND_PAVEMENT && fabs(ground.height - height) < highest_step;
        height = ground.height;
        list_each (solid, solids)
            clear &= vec2_distance(solid_nearest(solid, place), place) > half_car;
    }
    arrfree(solids);
    return clear;
}

// From some tarmac behind it, to just inside its first platform.
static void check_entrance(const Home *home, const Landmark *harbour)
{
    Vec2 back = vec2_scale(vec2_from_heading(harbour->pose.heading), -1),
         gate = harbour->pose.position;
    const Platform *quay = NULL;
    for (int metres = 0; !quay && metres < harbour->radius; metres++) {
        gate = vec2_add(gate, back);
        list_each (platform, home->tile->platforms)
            if (polygon_area(platform->outline.corners, platform->outline.count) > 5000 &&
                polygon_contains(platform->outline.corners, platform->outline.count, gate))
                quay = platform;
    }
    assert_non_null(quay);
    while (polygon_contains(quay->outline.corners, quay->outline.count, vec2_add(gate, back)))
        gate = vec2_add(gate, back);
    for (int way = 0; way < 7 * 13; way++) {
        Pose pose = {vec2_add_scaled(gate, vec2_right(back), way % 7 - 3),
                     vec2_heading(back) + 0.15 * (way % 13 - 6)};
        Vec2 street = pose.position;
        for (int metres = 1; metres < 60 && world_ground(home->world, street) != GROUND_ROAD;
             metres++)
            street = pose_point(pose, metres, 0);
        if (world_ground(home->world, street) == GROUND_ROAD &&
            is_drivable(home->world, street, pose.position))
            return;
    }
    check_at(home, false, "no way on to the quay", gate);
}

static void check_boats(const Home *home)
{
    check_at(home, arrlen(home->tile->boats) >= 10, "few boats", (Vec2){0});
    list_each (boat, home->tile->boats) {
        for (int i = 0; i < 24; i++) {
            Vec2 place = vec2_add_scaled(boat->pose.position, vec2_from_heading(TAU * i / 24),
                                         boat->circuit);
            check_at(home,
                     terrain_is_wet(world_terrain_at(home->world, place)) &&
                         !platforms_cover(home->tile->platforms, place, 1),
                     "a boat is aground", place);
        }
    }
}

static void check_off_the_tarmac(const Home *home, const Solid *solid)
{
    FeatureId *ids = NULL;
    world_find_roads(home->world, solid->box, &ids);
    ConvexPolygon footprint = solid_footprint(solid);
    list_each (id, ids) {
        const Road *road = world_road(home->world, *id);
        for (int i = 0; i < footprint.count; i++) {
            RoadPoint near = road_surface_at(road, footprint.corners[i]);
            check_at(home,
                     near.distance > road->width / 2 - 0.1 ||
                         solid->base + solid->height < near.height + 0.1,
                     "a solid is on the tarmac", footprint.corners[i]);
        }
    }
    arrfree(ids);
}

static void check_buildings_round(const Home *home, const Landmark *landmark)
{
    Solid *solids = NULL;
    world_find_solids(home->world, aabb_around(landmark->pose.position, 40), &solids);
    list_each (solid, solids)
        if (solid->kind == SOLID_BUILDING)
            check_off_the_tarmac(home, solid);
    arrfree(solids);
}

// Returns how many barriers there are.
static int check_structure(const Home *home, const Parcel *cell)
{
    Bridges bridges =
        bridges_derive(world_source(home->world), home->tile, points_bounds(cell->outline, 4));
    list_each (deck, bridges.decks)
        check_at(home, deck->is_bridge && deck->spans, "a deck is off its bridge",
                 deck->axis.ends[0]);
    list_each (pier, bridges.supports.piers)
        check_at(home, pier->base < world_terrain_at(home->world, pier->pose.position).height,
                 "a pier hangs in the air", pier->pose.position);
    WorldObject *objects = NULL;
    bridges_add_objects(&bridges, &objects);
    list_each (object, objects)
        check_off_the_tarmac(home, &object->solid);
    int barriers = (int)arrlen(bridges.barriers);
    arrfree(objects);
    bridges_free(&bridges);
    return barriers;
}

// The worlds are slow to make, so one test asks everything of each.
TEST(home_has_sights_a_harbour_to_drive_into_and_sound_bridges)
{
    int barriers = 0;
    // A road of last resort crosses a headland, and a pier stands in a gully.
    static const int AWKWARD[] = {13, 29};
    const int awkward = G_N_ELEMENTS(AWKWARD);
    for (int i = 0; i < sample_size(SEEDS); i++) {
        int seed = i < awkward ? AWKWARD[i] : i - awkward + 1;
        Home home = {world_generate(LAND_COAST, (uint64_t)seed), .seed = seed};
        home.tile = world_tile(home.world, (Vec2i){0, 0});
        check_sights(&home);
        check_boats(&home);
        WorldObject *objects = NULL;
        list_each (landmark, home.tile->landmarks) {
            landmark_add_objects(landmark, &objects);
            check_buildings_round(&home, landmark);
            if (landmark->kind == LANDMARK_HARBOUR)
                check_entrance(&home, landmark);
        }
        list_each (platform, home.tile->platforms)
            platform_add_objects(platform, home.tile->platforms, &objects);
        list_each (object, objects)
            check_off_the_tarmac(&home, &object->solid);
        list_each (cell, home.tile->parcels)
            barriers += check_structure(&home, cell);
        arrfree(objects);
        world_free(home.world);
    }
    assert_true(barriers > 0);
}

TEST(a_fort_is_a_simple_clockwise_star_within_its_radius)
{
    for (uint64_t appearance = 0; appearance < 3; appearance++) {
        Landmark fort = {LANDMARK_FORT, .radius = 60, .appearance = appearance};
        FortPlan plan = fort_plan(&fort);
        assert_true(polygon_is_simple(plan.corners, plan.count));
        for (int i = 0; i < plan.count; i++) {
            assert_true(vec2_length(plan.corners[i]) < fort.radius + 1e-6);
            assert_true(vec2_cross(plan.corners[i], plan.corners[(i + 1) % plan.count]) > 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(home_has_sights_a_harbour_to_drive_into_and_sound_bridges),
        cmocka_unit_test(a_fort_is_a_simple_clockwise_star_within_its_radius),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
