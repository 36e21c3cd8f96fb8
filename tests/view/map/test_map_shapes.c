#include "view/map/map_shapes.h"

#include "core/geometry/polyline.h"
#include "testing.h"
#include "world/flyover.h"
#include "world/hamlet.h"

// As they are painted, with square ends.
static bool strokes_cover(const MapTile *tile, Vec2 point)
{
    list_each (stroke, tile->strokes) {
        Pose nearest = polyline_nearest(stroke->points, point);
        if (vec2_distance(nearest.position, point) <= stroke->width / 2 &&
            vec2_distance(nearest.position, stroke->points[0]) > 1e-9 &&
            vec2_distance(nearest.position, arrlast(stroke->points)) > 1e-9)
            return true;
    }
    return false;
}

TEST(a_town_takes_few_strokes_and_they_fill_its_junctions_to_the_corners)
{
    World *world = world_new(1841);
    MapCache *cache = map_cache_new(world);
    const MapTile *shapes = map_tile(cache, (Vec2i){0});
    const Tile *tile = world_tile(world, (Vec2i){0});
    assert_true(arrlen(shapes->strokes) < arrlen(tile->roads) / 4);
    list_each (road, tile->roads)
        assert_true(strokes_cover(shapes, polyline_pose(road->points, road->length / 2).position));
    list_each (junction, tile->junctions) {
        for (int arm = 0; arm < arrlen(junction->arms); arm++) {
            Vec2 corner;
            if (arrlen(junction->arms) != 2 || !junction_kerb_corner(junction, arm, &corner))
                continue;
            assert_true(strokes_cover(shapes, vec2_lerp(junction->position, corner, 0.99)));
            assert_false(strokes_cover(shapes, vec2_lerp(junction->position, corner, 1.01)));
        }
    }
    map_cache_free(cache);
    world_free(world);
}

TEST(strokes_follow_roads_at_any_angle_and_stay_within_a_corner)
{
    World *world = hamlet_new();
    MapCache *cache = map_cache_new(world);
    const MapTile *shapes = map_tile(cache, (Vec2i){0});
    const Tile *tile = world_tile(world, (Vec2i){0});
    list_each (road, tile->roads)
        for (int percent = 1; percent < 100; percent++)
            assert_true(strokes_cover(
                shapes, vec2_lerp(road->points[0], road->points[1], percent / 100.0)));
    assert_true(strokes_cover(shapes, vec2_scale(HAMLET[DEAD_END], 1.02)));
    for (int x = -20; x < 20; x++) // just north of the road that the diagonal meets
        assert_false(strokes_cover(shapes, vec2_add(HAMLET[WEST_CORNER], (Vec2){x, -4.6})));
    map_cache_free(cache);
    world_free(world);
}

TEST(a_bridge_is_a_second_stroke_that_comes_after_the_road_under_it)
{
    World *world = flyover_new();
    MapCache *cache = map_cache_new(world);
    double top = 0;
    int crossing = 0;
    list_each (stroke, map_tile(cache, (Vec2i){0})->strokes) {
        assert_true(stroke->height >= top);
        top = stroke->height;
        if (polyline_distance(stroke->points, (Vec2){0}) > 1)
            continue;
        crossing++;
        assert_near(stroke->height, crossing == 3 ? FLYOVER_HEIGHT : 0, 0);
    }
    assert_int_equal(crossing, 3);
    map_cache_free(cache);
    world_free(world);
}

TEST(a_pond_fills_its_cell_and_no_other)
{
    World *world = flyover_new();
    MapCache *cache = map_cache_new(world);
    list_each (cell, world_tile(world, (Vec2i){0})->parcels) {
        const MapLayer *cover = map_cover(cache, cell->id);
        double area = 0;
        list_each (polygon, cover->polygons)
            area += polygon_area(&cover->corners[polygon->first], polygon->count);
        assert_near(area, parcel_contains(cell, FLYOVER_POND) ? 100 * 100 : 0, 1e-6);
    }
    map_cache_free(cache);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_town_takes_few_strokes_and_they_fill_its_junctions_to_the_corners),
        cmocka_unit_test(strokes_follow_roads_at_any_angle_and_stay_within_a_corner),
        cmocka_unit_test(a_bridge_is_a_second_stroke_that_comes_after_the_road_under_it),
        cmocka_unit_test(a_pond_fills_its_cell_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
