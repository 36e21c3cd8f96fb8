#include "core/geometry/polygon.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "core/random.h"
#include "testing.h"

// An L, with a needless corner half way along its longest side.
static const Vec2 ELL[] = {{0, 0}, {5, 0}, {10, 0}, {10, 4}, {4, 4}, {4, 10}, {0, 10}};
enum { ELL_CORNERS = sizeof ELL / sizeof *ELL };

TEST(a_concave_polygon_knows_its_inside_and_its_area)
{
    assert_near(polygon_area(ELL, ELL_CORNERS), 64, 1e-9);
    assert_near(polygon_distance(ELL, ELL_CORNERS, (Vec2){1, 7}), -1, 1e-9);
    assert_near(polygon_distance(ELL, ELL_CORNERS, (Vec2){7, 9}), 3, 1e-9);
    assert_near(polygon_normal(ELL, ELL_CORNERS, 0).z, -1, 0);
}

static void assert_triangles_tile(const Vec2 *corners, int count)
{
    int *indices = NULL;
    polygon_triangulate(corners, count, &indices);
    double area = 0;
    for (ptrdiff_t i = 0; i < arrlen(indices); i += 3) {
        Vec2 triangle[] = {corners[indices[i]], corners[indices[i + 1]], corners[indices[i + 2]]};
        assert_true(polygon_area(triangle, 3) > 0);
        assert_true(polygon_contains(corners, count, polygon_centroid(triangle, 3)));
        area += polygon_area(triangle, 3);
    }
    assert_near(area, polygon_area(corners, count), 1e-6);
    arrfree(indices);
}

TEST(triangles_cover_a_polygon_exactly)
{
    assert_triangles_tile(ELL, ELL_CORNERS);
    Random random = {1};
    for (int trial = 0; trial < 200; trial++) {
        Vec2 star[20];
        int count = random_int(&random, 3, 20);
        for (int i = 0; i < count; i++)
            star[i] = vec2_scale(vec2_from_heading(TAU * i / count), random_real(&random, 1, 30));
        assert_triangles_tile(star, count);
    }
}

TEST(clipping_keeps_one_side_of_a_line)
{
    ConvexPolygon square = convex_from_aabb((Aabb){{0, 0}, {4, 4}});
    ConvexPolygon kept = convex_clip(&square, (Vec2){1, 1}, 6);
    assert_int_equal(kept.count, 5);
    assert_near(polygon_area(kept.corners, kept.count), 14, 1e-9);
    assert_int_equal(convex_clip(&square, (Vec2){1, 0}, -1).count, 0);
}

TEST(a_slice_of_a_polyline_keeps_its_bends_and_moves_to_the_right)
{
    Vec2 *line = NULL, *slice = NULL;
    arrput(line, ((Vec2){0, 0}));
    arrput(line, ((Vec2){0, -10}));
    arrput(line, ((Vec2){10, -10}));
    polyline_slice(line, 4, 17, 1, &slice);
    assert_int_equal(arrlen(slice), 3);
    assert_near(vec2_distance(slice[0], (Vec2){1, -4}), 0, 1e-9);
    assert_near(vec2_distance(slice[2], (Vec2){7, -9}), 0, 1e-9);
    assert_near(polyline_nearest(line, (Vec2){6, -7}).heading, M_PI_2, 1e-9);
    assert_true(polyline_touches(line, aabb_around((Vec2){5, -9}, 1.5)));
    assert_false(polyline_touches(line, aabb_around((Vec2){5, -5}, 4)));
    arrfree(line);
    arrfree(slice);
}

// On a small grid, so that many points coincide or are in line.
TEST(a_hull_is_strictly_convex_and_holds_every_point)
{
    Random random = {3};
    for (int trial = 0; trial < 500; trial++) {
        Vec2 points[12];
        for (int i = 0; i < 12; i++) {
            points[i].x = random_int(&random, 0, 4);
            points[i].z = random_int(&random, 0, 4);
        }
        int count = convex_hull(points, 12);
        for (int i = 0; i < count; i++) {
            Vec2 edge = vec2_sub(points[(i + 1) % count], points[i]);
            assert_true(vec2_cross(edge, vec2_sub(points[(i + 2) % count], points[i])) > 0);
            for (int k = 0; k < 12; k++)
                assert_true(vec2_cross(edge, vec2_sub(points[k], points[i])) >= 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_concave_polygon_knows_its_inside_and_its_area),
        cmocka_unit_test(triangles_cover_a_polygon_exactly),
        cmocka_unit_test(clipping_keeps_one_side_of_a_line),
        cmocka_unit_test(a_slice_of_a_polyline_keeps_its_bends_and_moves_to_the_right),
        cmocka_unit_test(a_hull_is_strictly_convex_and_holds_every_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
