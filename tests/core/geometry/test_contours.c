#include "core/geometry/contours.h"

#include "core/list.h"
#include "testing.h"

#define SIDE 9

static Vec2 sample_at(int index)
{
    int row = index / SIDE;
    return (Vec2){index % SIDE, row};
}

static Vec2 position_of(ContourPoint point)
{
    return vec2_lerp(sample_at(point.below), sample_at(point.above), point.share);
}

TEST(a_slope_has_one_straight_line_with_the_high_ground_on_its_right)
{
    double values[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        values[i] = 2 * sample_at(i).x;
    ContourPoint **lines = contours_trace((SampleGrid){values, SIDE}, 5);
    assert_int_equal(arrlen(lines), 1);
    list_each (line, lines) {
        list_each (point, *line)
            assert_true(fabs(position_of(*point).x - 2.5) < 1e-9);
        assert_true(position_of(**line).z == SIDE - 1 && position_of(arrlast(*line)).z == 0);
    }
    contours_free(lines);
}

TEST(each_peak_has_a_closed_line_and_a_level_above_them_has_none)
{
    double values[SIDE * SIDE] = {[2 * SIDE + 2] = 1, [6 * SIDE + 5] = 1};
    ContourPoint **lines = contours_trace((SampleGrid){values, SIDE}, 0.5);
    assert_int_equal(arrlen(lines), 2);
    list_each (line, lines) {
        assert_int_equal(arrlen(*line), 7);
        assert_true(*line && vec2_distance(position_of(**line), position_of(arrlast(*line))) == 0);
    }
    contours_free(lines);
    assert_null(contours_trace((SampleGrid){values, SIDE}, 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slope_has_one_straight_line_with_the_high_ground_on_its_right),
        cmocka_unit_test(each_peak_has_a_closed_line_and_a_level_above_them_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
