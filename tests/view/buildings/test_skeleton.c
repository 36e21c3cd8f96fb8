#include "view/buildings/skeleton.h"

#include <glib.h>

#include "core/geometry/polygon_set.h"
#include "core/list.h"
#include "core/random.h"
#include "testing.h"

static Vec2 *ring_of(const Vec2 *corners, size_t count)
{
    Vec2 *ring = NULL;
    for (size_t i = 0; i < count; i++)
        arrput(ring, corners[i]);
    return ring;
}

static double area_of(const Skeleton *skeleton, int *const *rings)
{
    double area = 0;
    list_each (ring, rings) {
        Vec2 *corners = NULL;
        list_each (node, *ring)
            arrput(corners, skeleton->nodes[*node].position);
        area += polygon_area(corners, (int)arrlen(corners));
        arrfree(corners);
    }
    return area;
}

TEST(a_rectangle_has_hips_or_gables)
{
    HoledPolygon box = {ring_of((Vec2[]){{0, 0}, {20, 0}, {20, 8}, {0, 8}}, 4)};
    Skeleton skeleton;
    assert_true(skeleton_build(&skeleton, &box, (bool[]){false, true, false, false}, 100));
    assert_near(skeleton.inset, 4, 0.01);
    assert_null(skeleton.rims);
    assert_int_equal(arrlen(skeleton.faces[0]), 4);
    assert_int_equal(arrlen(skeleton.faces[1]), 3);
    assert_near(skeleton.nodes[skeleton.faces[1][2]].position.x, 20, 0.01);
    assert_near(skeleton.nodes[skeleton.faces[3][2]].position.x, 4, 0.01);
    skeleton_free(&skeleton);
    holed_polygon_free(&box);
}

TEST(a_limit_leaves_a_rim_round_the_outline_and_the_courtyard)
{
    HoledPolygon block = {ring_of((Vec2[]){{0, 0}, {30, 0}, {30, 30}, {0, 30}}, 4)};
    arrput(block.holes, ring_of((Vec2[]){{10, 10}, {10, 20}, {20, 20}, {20, 10}}, 4));
    Skeleton skeleton;
    assert_true(skeleton_build(&skeleton, &block, NULL, 2));
    assert_int_equal(arrlen(skeleton.rims), 2);
    assert_near(area_of(&skeleton, skeleton.rims), 26 * 26 - 14 * 14, 0.1);
    skeleton_free(&skeleton);

    assert_true(skeleton_build(&skeleton, &block, NULL, 100));
    assert_near(skeleton.inset, 5, 0.01);
    assert_near(area_of(&skeleton, skeleton.faces), 800, 0.1);
    skeleton_free(&skeleton);
    holed_polygon_free(&block);
}

TEST(an_outline_that_crosses_itself_is_refused)
{
    HoledPolygon bow = {ring_of((Vec2[]){{0, 0}, {20, 0}, {0, 9}, {12, 9}}, 4)};
    Skeleton skeleton;
    assert_false(skeleton_build(&skeleton, &bow, NULL, 100));
    holed_polygon_free(&bow);
}

// On a grid, where many events coincide, or at any angle.
static HoledPolygon *random_wings(Random *random, bool square)
{
    PolygonSet **wings = NULL;
    for (int i = random_int(random, 2, 9); i > 0; i--) {
        Pose pose = {{random_int(random, 0, 24)}, square ? 0 : random_real(random, 0, TAU)};
        pose.position.z = random_int(random, 0, 24);
        int length = random_int(random, 1, i % 2 ? 12 : 4);
        int width = random_int(random, 1, i % 2 ? 4 : 12);
        Vec2 corners[] = {pose_point(pose, length, -width), pose_point(pose, length, width),
                          pose_point(pose, -length, width), pose_point(pose, -length, -width)};
        arrput(wings, polygon_set_from_corners(corners, 4));
    }
    g_autoptr(PolygonSet) joined = polygon_set_union(wings);
    g_autoptr(PolygonSet) simple = polygon_set_simplify(joined, 0.05);
    return polygon_set_polygons(simple);
}

TEST(the_faces_of_nearly_any_building_tile_it)
{
    Random random = {5};
    int tried = 0, failed = 0;
    for (int round = 0; round < 1500; round++) {
        HoledPolygon *polygons = random_wings(&random, round % 2);
        list_each (polygon, polygons) {
            bool fixed[SKELETON_MAX_CORNERS] = {false};
            for (int i = 1; i < SKELETON_MAX_CORNERS && round % 3 == 0; i += 2)
                fixed[i] = random_chance(&random, 30);
            Skeleton skeleton;
            tried++;
            if (!skeleton_build(&skeleton, polygon, fixed, round % 5 ? 50 : 1.5)) {
                failed++;
                continue;
            }
            g_autoptr(PolygonSet) set = polygon_set_new(polygon);
            assert_near(area_of(&skeleton, skeleton.faces) + area_of(&skeleton, skeleton.rims),
                        polygon_set_area(set), 0.1);
            skeleton_free(&skeleton);
        }
        holed_polygons_free(polygons);
    }
    assert_in_range(failed, 0, tried / 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rectangle_has_hips_or_gables),
        cmocka_unit_test(a_limit_leaves_a_rim_round_the_outline_and_the_courtyard),
        cmocka_unit_test(an_outline_that_crosses_itself_is_refused),
        cmocka_unit_test(the_faces_of_nearly_any_building_tile_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
