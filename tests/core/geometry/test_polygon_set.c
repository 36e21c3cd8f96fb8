#include "core/geometry/polygon_set.h"
#include "core/list.h"
#include "testing.h"

static double triangles_area(const Vec2 *corners)
{
    double area = 0;
    for (ptrdiff_t i = 0; i < arrlen(corners); i += 3) {
        assert_true(polygon_area(&corners[i], 3) > 0);
        area += polygon_area(&corners[i], 3);
    }
    return area;
}

TEST(a_courtyard_is_a_hole_that_runs_anticlockwise_and_has_no_triangles)
{
    g_autoptr(PolygonSet) block = polygon_set_from_aabb(aabb_around((Vec2){0}, 10));
    g_autoptr(PolygonSet) yard = polygon_set_offset(block, -6, CORNERS_MITRED);
    g_autoptr(PolygonSet) building = polygon_set_difference(block, yard);
    HoledPolygon *polygons = polygon_set_polygons(building);
    assert_true(arrlen(polygons) == 1 && arrlen(polygons->holes) == 1);
    assert_near(polygon_area(polygons->outline, 4), 400, 1e-9);
    assert_near(polygon_area(polygons->holes[0], 4), -64, 1e-9);
    assert_near(holed_polygon_distance(polygons, (Vec2){1, 0}), 3, 1e-9);
    assert_near(holed_polygon_distance(polygons, (Vec2){5, 0}), -1, 1e-9);
    Vec2 *corners = NULL;
    holed_polygon_triangulate(polygons, &corners);
    assert_near(triangles_area(corners), 336, 1e-9);
    arrfree(corners);
    holed_polygons_free(polygons);
}

TEST(an_outline_that_crosses_itself_keeps_both_halves)
{
    g_autoptr(PolygonSet) bow =
        polygon_set_from_corners((Vec2[]){{0, 0}, {4, 4}, {4, 0}, {0, 4}}, 4);
    assert_near(polygon_set_area(bow), 8, 1e-9);
}

TEST(whatever_has_no_area_is_empty)
{
    g_autoptr(PolygonSet) line = polygon_set_from_corners((Vec2[]){{0, 0}, {1, 1}, {2, 2}}, 3);
    g_autoptr(PolygonSet) west = polygon_set_from_aabb((Aabb){{0, 0}, {1, 1}});
    g_autoptr(PolygonSet) east = polygon_set_from_aabb((Aabb){{1, 0}, {2, 1}});
    g_autoptr(PolygonSet) wall = polygon_set_intersection(west, east);
    g_autoptr(PolygonSet) nothing = polygon_set_union(NULL);
    assert_null(polygon_set_polygons(line));
    assert_null(polygon_set_polygons(wall));
    assert_null(polygon_set_polygons(nothing));
}

TEST(crossing_strokes_share_their_middle)
{
    PolygonSet **strokes = NULL;
    for (int i = 0; i < 2; i++) {
        Vec2 *line = NULL, end = {10 * i, 10 * !i};
        arrput(line, end);
        arrput(line, vec2_scale(end, -1));
        arrput(strokes, polygon_set_stroke(line, 2, false));
        arrfree(line);
    }
    g_autoptr(PolygonSet) cross = polygon_set_union(strokes);
    assert_near(polygon_set_area(cross), 2 * 80 - 16, 1e-9);
}

TEST(a_union_joins_what_touches_however_crowded_it_is)
{
    for (int stacked = 1; stacked <= 200; stacked += 199) {
        PolygonSet **squares = NULL;
        for (int i = 0; i < stacked; i++)
            arrput(squares, polygon_set_from_aabb((Aabb){{0, 0}, {10, 10}}));
        arrput(squares, polygon_set_from_aabb((Aabb){{20, 0}, {30, 10}}));
        arrput(squares, polygon_set_union(NULL));
        arrput(squares, polygon_set_from_aabb((Aabb){{50, 0}, {60, 10}}));
        arrput(squares, polygon_set_from_aabb((Aabb){{10, 0}, {20, 10}}));
        g_autoptr(PolygonSet) all = polygon_set_union(squares);
        HoledPolygon *polygons = polygon_set_polygons(all);
        assert_int_equal(arrlen(polygons), 2);
        assert_near(polygon_set_area(all), 400, 1e-9);
        holed_polygons_free(polygons);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_courtyard_is_a_hole_that_runs_anticlockwise_and_has_no_triangles),
        cmocka_unit_test(an_outline_that_crosses_itself_keeps_both_halves),
        cmocka_unit_test(whatever_has_no_area_is_empty),
        cmocka_unit_test(crossing_strokes_share_their_middle),
        cmocka_unit_test(a_union_joins_what_touches_however_crowded_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
