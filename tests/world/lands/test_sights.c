// What there is to see in each land: its monuments, its roadsides and the towns next to home.
// LAND_SEEDS=200 gives the long form.
#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "sample.h"
#include "testing.h"
#include "world/model/road_surface.h"
#include "world/terrain.h"
#include "world/world_def.h"

// Metres.
#define LONGEST_DULL_ROAD 800.0 // 20 s at the car's top speed
#define IN_VIEW 120.0
#define STEP 40.0

// Benches mark a viewpoint.
static bool is_sight(const Solid *solid)
{
    return solid->kind == SOLID_BUILDING || solid->kind == SOLID_BENCH;
}

static bool has_sight(World *world, const Tile *tile, Vec2 place)
{
    list_each (landmark, tile->landmarks)
        if (vec2_distance(landmark->pose.position, place) < IN_VIEW + landmark->radius)
            return true;
    // A road along a shore has the view.
    for (int i = 0; i < 8; i++)
        if (terrain_is_wet(
                world_landform_at(world, pose_point((Pose){place, TAU * i / 8}, STEP, 0))))
            return true;
    Solid *solids = NULL;
    world_find_solids(world, aabb_around(place, IN_VIEW), &solids);
    bool found = false;
    list_each (solid, solids)
        found |= is_sight(solid);
    arrfree(solids);
    return found;
}

// Metres of the longest run of a road with nothing to see.
static double dull_length(World *world, const Tile *tile, const Road *road)
{
    double run = 0, longest = 0;
    for (int step = 0; step * STEP < road->length; step++) {
        Vec2 place = polyline_point(road->points, step * STEP);
        bool on_bridge = road_is_bridge(road, road_surface_at(road, place).segment);
        run = on_bridge || has_sight(world, tile, place) ? 0 : run + STEP;
        longest = fmax(longest, run);
    }
    return longest;
}

static void check_roadsides(World *world, const Tile *home)
{
    list_each (road, home->roads) {
        if (road->length > LONGEST_DULL_ROAD && vec2i_equal(road->from.tile, road->to.tile) &&
            dull_length(world, home, road) > LONGEST_DULL_ROAD)
            fail_msg("nothing to see after %.0f,%.0f", road->points->x, road->points->z);
    }
}

// Each support's cables end on the next, and clear the ground on the way.
static void check_cables(World *world, const Landmark *support)
{
    assert_near(vec2_distance(support->next, support[1].pose.position), 0, 1e-9);
    assert_near(support->next_floor, support[1].base + support[1].plinth, 1e-9);
    for (int i = 0; i <= 20; i++) {
        Vec2 place = vec2_lerp(support->pose.position, support->next, i / 20.0);
        double floor = lerp(support->base + support->plinth, support->next_floor, i / 20.0);
        assert_between(floor + CABLE_HEIGHT - world_terrain_at(world, place).height, 10, INFINITY);
    }
}

static void check_reservoir(World *world, const Landmark *dam)
{
    int wet[2] = {0}; // behind it, and in front
    for (int i = 0; i < 40; i++) {
        double right = dam->radius * (i / 20.0 - 1);
        TerrainPoint point =
            world_terrain_at(world, pose_point(dam->pose, i % 2 ? 20 : -60, right));
        wet[i % 2] +=
            terrain_is_wet(point) && point.water > dam->base + dam->plinth - 2 * DAM_FREEBOARD;
    }
    assert_true(wet[0] > 0 && wet[1] == 0);
}

static void check_landmarks(World *world, const Tile *home)
{
    int named = 0;
    list_each (landmark, home->landmarks) {
        named += landmark->name != NULL;
        assert_true(!landmark->name || !strpbrk(landmark->name, "*#"));
        if (landmark->kind == LANDMARK_CABLE_CAR && landmark->name)
            assert_true(landmark->next_floor > 0);
        if (landmark->next_floor > 0)
            check_cables(world, landmark);
        if (landmark->kind == LANDMARK_DAM)
            check_reservoir(world, landmark);
        if (MONUMENTS[landmark->kind].height > 0)
            assert_true(landmark->base < world_terrain_at(world, landmark->pose.position).height);
    }
    assert_between(named, 3, 40);
}

static void check_neighbours(World *world)
{
    Town *towns = NULL;
    world_find_towns(world, aabb_around((Vec2){0}, 4000), &towns);
    bool characters[TOWN_VILLAGE + 1] = {0};
    double smallest = INFINITY;
    list_each (town, towns) {
        characters[town->character] = true;
        smallest = fmin(smallest, vec2_length(aabb_size(town->bounds)));
    }
    assert_between(characters[TOWN_MARKET] + characters[TOWN_WORKS] + characters[TOWN_VILLAGE], 2,
                   3);
    assert_between(smallest, 0, vec2_length(aabb_size(world_home_town(world)->bounds)) / 2);
    arrfree(towns);
}

TEST(every_land_has_landmarks_roadside_sights_and_smaller_towns)
{
    for (Land land = LAND_COAST; land < LAND_COUNT; land++) {
        for (int seed = 2; seed < 2 + sample_size(1); seed++) {
            print_message("# %s %d\n", LAND_NAMES[land], seed);
            World *world = world_generate(land, (uint64_t)seed);
            const Tile *home = world_tile(world, (Vec2i){0, 0});
            check_landmarks(world, home);
            check_roadsides(world, home);
            check_neighbours(world);
            world_free(world);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_land_has_landmarks_roadside_sights_and_smaller_towns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
