#include "accident/capture/street_joining.h"

#include "accident/capture/curve_fit.h"
#include "core/geometry/polyline.h"
#include "core/list.h"
#include "core/random.h"
#include "testing.h"

static StreetStretch straight(Vec2 from, Vec2 to, const char *name)
{
    StreetStretch stretch = {.width = 7, .lanes = 1, .name = name};
    arrput(stretch.points, from);
    arrput(stretch.points, to);
    return stretch;
}

static void free_streets(StreetStretch *streets)
{
    list_each (street, streets)
        arrfree(street->points);
    arrfree(streets);
}

TEST(a_street_runs_through_its_junctions_whichever_way_its_stretches_point)
{
    StreetStretch *stretches = NULL;
    arrput(stretches, straight((Vec2){0, 0}, (Vec2){40, 0}, "High Street"));
    arrput(stretches, straight((Vec2){0, 0}, (Vec2){0, 30}, "High Street")); // a spur
    arrput(stretches, straight((Vec2){0, 0}, (Vec2){-40, 0}, "High Street"));
    arrput(stretches, straight((Vec2){90, 0}, (Vec2){40, 0}, "High Street"));
    arrput(stretches, straight((Vec2){90, 0}, (Vec2){110, 0}, "Mill Lane"));
    StreetStretch *streets = streets_join(stretches);
    assert_int_equal(arrlen(streets), 3);
    assert_near(polyline_length(streets[0].points), 130, 1e-9);
    assert_string_equal(streets[2].name, "Mill Lane");
    free_streets(streets);
}

TEST(one_way_stretches_join_only_with_the_traffic)
{
    StreetStretch *stretches = NULL;
    arrput(stretches, straight((Vec2){0, 0}, (Vec2){40, 0}, NULL));
    arrput(stretches, straight((Vec2){-40, 0}, (Vec2){0, 0}, NULL));
    arrput(stretches, straight((Vec2){80, 0}, (Vec2){40, 0}, NULL));
    list_each (stretch, stretches)
        stretch->one_way = true;
    StreetStretch *streets = streets_join(stretches);
    assert_int_equal(arrlen(streets), 2);
    assert_near(streets[0].points[0].x, -40, 0);
    assert_near(arrlast(streets[0].points).x, 40, 0);
    free_streets(streets);
}

TEST(a_roundabout_is_one_smooth_ring_of_few_anchors)
{
    static const char *const NAMES[] = {"A", NULL, "B", "A"};
    StreetStretch *stretches = NULL;
    for (int quarter = 0; quarter < 4; quarter++) {
        StreetStretch arc = {
            .width = 6 + quarter, .name = NAMES[quarter], .one_way = true, .roundabout = true};
        for (int step = 0; step <= 12; step++)
            arrput(arc.points,
                   vec2_scale(vec2_from_heading((quarter + step / 12.0) * TAU / 4), 18));
        arrput(stretches, arc);
    }
    StreetStretch *streets = streets_join(stretches);
    assert_int_equal(arrlen(streets), 1);
    Vec2 *curve = curve_fit(streets->points);
    ptrdiff_t last = arrlen(curve) - 1;
    assert_int_equal(last, 3 * 4);
    assert_near(vec2_distance(curve[0], curve[last]), 0, 1e-9);
    assert_near(vec2_dot(vec2_unit(vec2_sub(curve[1], curve[0])),
                         vec2_unit(vec2_sub(curve[last], curve[last - 1]))),
                1, 1e-9);
    arrfree(curve);
    free_streets(streets);
}

TEST(a_fitted_curve_keeps_to_any_winding_line)
{
    Random random = random_at(5, 0, 0, 0);
    for (int trial = 0; trial < 100; trial++) {
        Vec2 *line = NULL;
        Pose pen = {0};
        double curvature = 0;
        for (int metre = 0; metre < 160; metre++) {
            arrput(line, pen.position);
            curvature = metre % 20 ? curvature : random_real(&random, -0.06, 0.06);
            pen = (Pose){pose_point(pen, 1, 0), pen.heading + curvature};
        }
        Vec2 *curve = curve_fit(line);
        assert_between(arrlen(curve), 4, 3 * 9 + 1);
        assert_near(vec2_distance(arrlast(curve), arrlast(line)), 0, 1e-9);
        for (const Vec2 *at = curve; at < &arrlast(curve); at += 3) {
            Vec2 middle =
                vec2_lerp(vec2_lerp(at[0], at[3], 0.5), vec2_lerp(at[1], at[2], 0.5), 0.75);
            assert_between(polyline_distance(line, middle), 0, 0.35);
        }
        arrfree(curve);
        arrfree(line);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_street_runs_through_its_junctions_whichever_way_its_stretches_point),
        cmocka_unit_test(one_way_stretches_join_only_with_the_traffic),
        cmocka_unit_test(a_roundabout_is_one_smooth_ring_of_few_anchors),
        cmocka_unit_test(a_fitted_curve_keeps_to_any_winding_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
