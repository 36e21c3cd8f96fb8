// Blocks and rows, on road networks that are made by hand.
#include "world/layout/plots/rows.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"
#include "core/list.h"
#include "testing.h"
#include "world/layout/plots/blocks.h"

#define KERB_TO_WALL 3.0 // metres
#define HALF_WIDTH 4.0

static const RowShape TERRACE = {{11, 17}, {13, 16}, .run = {30, 30}, .gap = {4, 5}};
static const RowShape VILLAS = {{10, 14}, {8, 10}, .set_back = 5, {1, 1}, {8, 12}};

// It bows `bulge` metres to its left.
static void add_road(Road **roads, const Vec2 *places, int from, int to, double bulge)
{
    Road road = {.id.number = (int)arrlen(*roads),
                 .from.number = from,
                 .to.number = to,
                 .width = 2 * HALF_WIDTH,
                 .pavements = {KERB_TO_WALL, KERB_TO_WALL}};
    Vec2 right = vec2_right(vec2_unit(vec2_sub(places[to], places[from])));
    for (int i = 0; i <= 16; i++) {
        double t = i / 16.0;
        arrput(road.points, vec2_add_scaled(vec2_lerp(places[from], places[to], t), right,
                                            -4 * bulge * t * (1 - t)));
    }
    arrput(*roads, road);
}

static Road *ring_of_roads(const Vec2 *corners, int count, double bulge)
{
    Road *roads = NULL;
    for (int i = 0; i < count; i++)
        add_road(&roads, corners, i, (i + 1) % count, bulge);
    return roads;
}

static void free_roads(Road *roads)
{
    list_each (road, roads)
        arrfree(road->points);
    arrfree(roads);
}

static bool any_road(const Road *road G_GNUC_UNUSED)
{
    return true;
}

static bool keep_plot(void *context, const RowPlot *plot)
{
    arrput(*(RowPlot **)context, *plot);
    return true;
}

// Returns a list, of those on the right of every road.
static RowPlot *cut_rows(const Road *roads, const RowShape *shape, Random *random)
{
    RowPlot *plots = NULL;
    Occupancy *occupancy = occupancy_new(aabb_around(roads->points[0], 300), roads);
    list_each (road, roads)
        rows_cut(&(RowCutter){occupancy, shape, random, keep_plot, &plots}, road->points,
                 occupancy_road_reach(road, 0));
    occupancy_free(occupancy);
    return plots;
}

static double distance_to_plots(const RowPlot *plots, Vec2 point)
{
    double least = INFINITY;
    list_each (plot, plots)
        least =
            fmin(least, polygon_distance(plot->footprint.corners, plot->footprint.count, point));
    return least;
}

static void assert_apart(const RowPlot *plots, const Road *roads, double gap)
{
    list_each (plot, plots) {
        assert_in_range(plot->footprint.count, 4, 6);
        for (const RowPlot *other = plots; other < plot; other++)
            assert_false(convex_overlaps(&plot->footprint, &other->footprint, gap - 0.05));
        list_each (road, roads)
            for (int i = 0; i < plot->footprint.count; i++)
                assert_true(polyline_distance(road->points, plot->footprint.corners[i]) >
                            HALF_WIDTH + KERB_TO_WALL - 0.3);
    }
}

TEST(a_block_leaves_its_dead_ends_out_of_its_ring)
{
    const Vec2 places[] = {{0, 0}, {100, 0}, {100, 80}, {0, 80}, {40, 40}};
    Road *roads = NULL;
    add_road(&roads, places, 4, 0, 0);
    for (int i = 0; i < 4; i++)
        add_road(&roads, places, i, (i + 1) % 4, 0);
    StreetBlock *blocks = blocks_find(roads, any_road);
    assert_int_equal(arrlen(blocks), 2);
    assert_int_equal(arrlen(blocks[0].sides), 6);
    assert_true(polygon_is_simple(blocks[0].ring, (int)arrlen(blocks[0].ring)));
    assert_near(blocks[0].area, 8000, 1e-6);
    assert_near(blocks[1].area, -8000, 1e-6);
    blocks_free(blocks);
    free_roads(roads);
}

TEST(terraces_close_a_block_all_round)
{
    const Vec2 corners[] = {{0, 0}, {110, 10}, {125, 90}, {-10, 85}};
    Road *roads = ring_of_roads(corners, 4, 4);
    RowPlot *plots = cut_rows(roads, &TERRACE, &(Random){1});
    assert_apart(plots, roads, 0);
    int gaps = 0;
    list_each (road, roads) {
        for (int along = 12; along < polyline_length(road->points) - 12; along++) {
            Vec2 indoors = pose_point(polyline_pose(road->points, along), 0, 9);
            assert_true(distance_to_plots(plots, indoors) < 1.5);
            gaps += distance_to_plots(plots, indoors) > 0.01;
        }
    }
    assert_true(gaps < 8); // metres, of 320
    assert_true(distance_to_plots(plots, (Vec2){55, 45}) > 10);
    arrfree(plots);
    free_roads(roads);
}

TEST(plots_keep_clear_in_blocks_of_any_shape_however_far_out)
{
    Random random = {7};
    ptrdiff_t total = 0;
    for (int i = 0; i < 120; i++) {
        int count = random_int(&random, 3, 6);
        Vec2 corners[6], middle = {i % 3 * 4.5e6, -i % 3 * 4.5e6};
        for (int k = 0; k < count; k++) {
            Vec2 out = vec2_from_turns((k + random_real(&random, 0, 0.6)) / count);
            corners[k] = vec2_add_scaled(middle, out, random_real(&random, 25, 110));
        }
        Road *roads = ring_of_roads(corners, count, random_real(&random, -6, 6));
        RowPlot *plots = cut_rows(roads, i % 2 ? &VILLAS : &TERRACE, &random);
        assert_apart(plots, roads, i % 2 ? 2 : 0);
        total += arrlen(plots);
        arrfree(plots);
        free_roads(roads);
    }
    assert_true(total > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_leaves_its_dead_ends_out_of_its_ring),
        cmocka_unit_test(terraces_close_a_block_all_round),
        cmocka_unit_test(plots_keep_clear_in_blocks_of_any_shape_however_far_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
