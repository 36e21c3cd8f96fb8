#include "world/bridges/bridges.h"

#include "core/geometry/polyline.h"
#include "core/random.h"
#include "testing.h"
#include "world/flyover.h"
#include "world/ground.h"
#include "world/model/road_surface.h"

static Solid *all_solids(World *world)
{
    Solid *solids = NULL;
    world_find_solids(world, aabb_around((Vec2){0}, 300), &solids);
    return solids;
}

// Whether something between two heights would touch a solid at a point.
static bool is_blocked(const Solid *solids, Vec2 point, double low, double high)
{
    list_each (solid, solids)
        if (solid->base < high && solid->base + solid->height > low &&
            vec2_distance(solid_nearest(solid, point), point) < 0.15)
            return true;
    return false;
}

TEST(a_deck_and_the_road_under_it_are_both_ground)
{
    World *world = flyover_new();
    Ground under = ground_at(world, (Vec2){1, 1}, 0), over = ground_at(world, (Vec2){1, 1}, 5.8);
    assert_true(under.height == 0 && under.material == GROUND_ROAD);
    assert_float_equal(under.ceiling, FLYOVER_HEIGHT - DECK_DEPTH, 1e-6);
    assert_true(over.height == FLYOVER_HEIGHT && over.material == GROUND_ROAD);
    assert_true(isinf(over.ceiling));
    assert_int_equal(ground_at(world, (Vec2){-30, 0}, 0).material, GROUND_MEADOW);
    assert_float_equal(ground_top(ground_at(world, (Vec2){-30, 5.5}, INFINITY)),
                       FLYOVER_HEIGHT + KERB_HEIGHT, 1e-6);
    assert_float_equal(ground_at(world, (Vec2){-100, 3}, INFINITY).slope.x, 0.06, 1e-6);
    assert_int_equal(world_ground(world, FLYOVER_POND), GROUND_WATER);
    world_free(world);
}

// A walk at random over the decks meets no step, and cannot leave them where they are high.
TEST(raised_ground_is_continuous_and_fenced)
{
    const double stride = 0.2;
    World *world = flyover_new();
    Solid *solids = all_solids(world);
    Random random = {7};
    int stopped = 0;
    for (int walk = 0; walk < 150; walk++) {
        Pose pose = {walk % 2 ? (Vec2){65, -2} : (Vec2){105, -34}, random_real(&random, 0, TAU)};
        double height = ground_at(world, pose.position, INFINITY).height;
        for (int i = 0; i < 300 && height > 1; i++) {
            pose.position = pose_point(pose, stride, 0);
            if (is_blocked(solids, pose.position, height, height + 1)) {
                stopped++;
                break;
            }
            double next = ground_at(world, pose.position, height).height;
            assert_true(fabs(next - height) < 0.2 * stride);
            height = next;
        }
    }
    assert_true(stopped > 100);
    arrfree(solids);
    world_free(world);
}

TEST(nothing_stands_on_the_tarmac_of_any_level)
{
    World *world = flyover_new();
    Solid *solids = all_solids(world);
    const Tile *tile = world_tile(world, (Vec2i){0});
    list_each (road, tile->roads)
        for (int metres = 0; metres < road->length; metres++) {
            double height = road_height_at(road, metres);
            for (int side = -2; side <= 2; side++)
                assert_false(is_blocked(
                    solids, pose_point(polyline_pose(road->points, metres), 0, side * 2.1),
                    height + 0.1, height + 4));
        }
    arrfree(solids);
    world_free(world);
}

TEST(a_bridge_stands_on_piers_and_a_ramp_on_walls)
{
    World *world = flyover_new();
    Solid *solids = all_solids(world);
    int piers = 0, lamps = 0;
    list_each (solid, solids) {
        piers += solid->kind == SOLID_PIER;
        lamps += solid->kind == SOLID_LAMP;
    }
    assert_in_range(piers, 3, 7);
    assert_true(lamps > 8);
    assert_true(is_blocked(solids, (Vec2){-100, FLYOVER_EDGE + 0.2}, 0, 1));
    assert_false(is_blocked(solids, (Vec2){-40, FLYOVER_EDGE + 0.2}, 0, 4));
    assert_true(is_blocked(solids, (Vec2){-50.2, 0}, 0, 1)); // the abutment
    arrfree(solids);
    world_free(world);
}

TEST(cells_share_out_what_one_area_would_hold)
{
    World *world = flyover_new();
    const Tile *tile = world_tile(world, (Vec2i){0});
    Bridges whole = bridges_derive(world_source(world), tile, aabb_around((Vec2){0}, 300));
    ptrdiff_t edges = 0, piers = 0, lamps = 0;
    list_each (cell, tile->parcels) {
        const Bridges *part = world_bridges(world, cell->id);
        edges += arrlen(part->edges);
        piers += arrlen(part->supports.piers);
        lamps += arrlen(part->lamps);
    }
    assert_int_equal(edges, arrlen(whole.edges));
    assert_int_equal(piers, arrlen(whole.supports.piers));
    assert_int_equal(lamps, arrlen(whole.lamps));
    bridges_free(&whole);
    world_free(world);
}

TEST(parapets_that_nearly_meet_are_welded_unless_on_different_levels)
{
    DeckEdge *edges = NULL;
    arrput(edges, ((DeckEdge){.ends = {{0, 0}, {5, 0}}, .heights = {2, 2}}));
    arrput(edges, ((DeckEdge){.ends = {{5.2, 0.1}, {10, 1}}, .heights = {2.1, 2}}));
    arrput(edges, ((DeckEdge){.ends = {{10.2, 1}, {15, 1}}, .heights = {8, 8}}));
    DeckEdge *welded = edges_welded(edges);
    assert_true(vec2_distance(welded[0].ends[1], welded[1].ends[0]) == 0);
    assert_true(vec2_distance(welded[0].inward[1], welded[1].inward[0]) == 0);
    assert_true(welded[0].heights[1] == welded[1].heights[0]);
    assert_true(welded[1].ends[1].x == 10 && welded[2].heights[0] == 8);
    arrfree(welded);
    arrfree(edges);
}

static void fill_spiral(WorldSource *source, Tile *tile)
{
    enum { POINTS = 31 };
    double points[POINTS][3];
    (void)source;
    for (int i = 0; i < POINTS; i++) {
        Vec2 point = vec2_scale(vec2_from_heading(TAU * i / 20), 30 + 0.1 * i);
        memcpy(points[i], (double[]){point.x, point.z, 0.3 * i}, sizeof points[i]);
        if (i == 0 || i == POINTS - 1)
            arrput(tile->junctions,
                   ((Junction){.id.number = i > 0, .position = point, .height = 0.3 * i}));
    }
    flyover_add_road(tile, 0, 1, (const double(*)[3])points, POINTS, (BridgeSpan){20, POINTS - 1});
}

TEST(a_road_that_passes_over_itself_is_ground_both_times)
{
    World *world = world_from_source(&(WorldSource){.tile_size = 1000, .fill_tile = fill_spiral});
    for (int x = 29; x <= 34; x++) {
        assert_near(ground_at(world, (Vec2){x, 0}, 1.5).height, 1.5, 0.05);
        assert_near(ground_at(world, (Vec2){x, 0}, 7.5).height, 7.5, 0.05);
    }
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deck_and_the_road_under_it_are_both_ground),
        cmocka_unit_test(raised_ground_is_continuous_and_fenced),
        cmocka_unit_test(nothing_stands_on_the_tarmac_of_any_level),
        cmocka_unit_test(a_bridge_stands_on_piers_and_a_ramp_on_walls),
        cmocka_unit_test(cells_share_out_what_one_area_would_hold),
        cmocka_unit_test(parapets_that_nearly_meet_are_welded_unless_on_different_levels),
        cmocka_unit_test(a_road_that_passes_over_itself_is_ground_both_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
