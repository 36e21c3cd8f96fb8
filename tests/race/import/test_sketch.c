#include "race/import/sketch.h"

#include <string.h>

#include "core/list.h"
#include "core/random.h"
#include "race/track/track_course.h"
#include "testing.h"

#define TREMOR 10.0 // metres
#define WIDTH 12.0

static const Vec2 CENTRE = {900, -400};

// Clockwise from the north, by an unsteady hand.
static Vec2 *draw_arc(double radius, double turns)
{
    Vec2 *points = NULL;
    Random random = {7};
    for (int i = 0; i < turns * 200; i++) {
        double reach = radius * random_real(&random, 0.99, 1.01);
        arrput(points, pose_point((Pose){CENTRE, TAU * i / 200}, reach, 0));
    }
    return points;
}

static void assert_refused(Vec2 *points, double tremor, const char *advice)
{
    Track track = {0};
    g_autoptr(GError) error = NULL;
    assert_false(track_from_sketch(&track, (Sketch){points, tremor, WIDTH}, &error));
    assert_non_null(strstr(error->message, advice));
    assert_null(track.vertices);
    arrfree(points);
}

TEST(a_loop_that_stops_short_or_overshoots_becomes_one_smooth_lap_where_it_was_drawn)
{
    static const double TURNS[] = {0.9, 0.98, 1, 1.03, 1.2};
    for (size_t i = 0; i < G_N_ELEMENTS(TURNS); i++) {
        Vec2 *points = draw_arc(200, TURNS[i]);
        Track track = {0};
        assert_true(track_from_sketch(&track, (Sketch){points, TREMOR, WIDTH}, NULL));
        Course course = course_new(&track);
        assert_between(course.length / (TAU * 200), 0.97, 1.02);
        assert_between(arrlen(track.vertices), 8, 30);
        assert_int_equal(course_direction(&course), COURSE_CLOCKWISE);
        list_each (point, course.points)
            assert_between(vec2_distance(point->position, CENTRE), TURNS[i] < 0.95 ? 185 : 195,
                           204);
        course_free(&course);
        track_free(&track);
        arrfree(points);
    }
}

TEST(a_dot_a_line_and_a_loop_of_the_wrong_size_are_refused_with_advice)
{
    assert_refused(draw_arc(200, 0.005), TREMOR, "draw a loop");
    assert_refused(draw_arc(2000, 0.03), TREMOR, "wide loop");
    assert_refused(draw_arc(10, 1), 0.5, "zoom out");
    assert_refused(draw_arc(30000, 1), 1000, "zoom in");
}

TEST(any_scribble_is_refused_or_can_be_raced)
{
    int accepted = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = {seed};
        Vec2 *points = NULL;
        Pose pen = {CENTRE};
        for (int i = random_int(&random, 3, 60); i > 0; i--) {
            pen.heading += random_real(&random, -2, 2);
            pen.position = pose_point(pen, random_real(&random, 2, 60), 0);
            arrput(points, pen.position);
        }
        Track track = {0};
        if (track_from_sketch(&track, (Sketch){points, TREMOR, WIDTH}, NULL)) {
            assert_true(track_check(&track, NULL));
            accepted++;
        }
        track_free(&track);
        arrfree(points);
    }
    assert_between(accepted, 10, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_loop_that_stops_short_or_overshoots_becomes_one_smooth_lap_where_it_was_drawn),
        cmocka_unit_test(a_dot_a_line_and_a_loop_of_the_wrong_size_are_refused_with_advice),
        cmocka_unit_test(any_scribble_is_refused_or_can_be_raced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
