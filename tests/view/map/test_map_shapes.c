#include "view/map/map_shapes.h"

#include "core/polyline.h"
#include "testing.h"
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_town_takes_few_strokes_and_they_fill_its_junctions_to_the_corners),
        cmocka_unit_test(strokes_follow_roads_at_any_angle_and_stay_within_a_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
