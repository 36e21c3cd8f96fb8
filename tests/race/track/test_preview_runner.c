#include "race/track/preview_runner.h"

#include "race/track/builtin_tracks.h"
#include "testing.h"

static Course harbour(void)
{
    Track track = {0};
    assert_true(builtin_track_load("harbour", &track));
    Course course = course_new(&track);
    track_free(&track);
    return course;
}

TEST(at_constant_speed_it_covers_equal_lengths)
{
    Course course = harbour();
    PreviewRunner runner = {0};
    preview_runner_plan(&runner, &course);
    for (int i = 0; i < 10 * TICKS_PER_SECOND; i++)
        preview_runner_step(&runner, &course);
    assert_near(preview_runner_distance(&runner, &course), 10 * RUNNER_CONSTANT_SPEED, 1e-6);
    preview_runner_free(&runner);
    course_free(&course);
}

TEST(by_curvature_it_slows_smoothly_for_bends_lap_after_lap)
{
    Course course = harbour();
    PreviewRunner runner = {.by_curvature = true};
    preview_runner_plan(&runner, &course);
    double slowest = INFINITY, fastest = 0;
    for (int i = 0; i < 150 * TICKS_PER_SECOND; i++) {
        double before = preview_runner_speed(&runner, &course);
        preview_runner_step(&runner, &course);
        double speed = preview_runner_speed(&runner, &course);
        double curvature = course_at(&course, preview_runner_distance(&runner, &course)).curvature;
        assert_near((speed - before) / TICK, 0, 11);
        assert_near(speed * speed * curvature, 0, 22);
        slowest = fmin(slowest, speed);
        fastest = fmax(fastest, speed);
    }
    assert_between(slowest, RUNNER_MIN_SPEED, fastest / 2);
    preview_runner_free(&runner);
    course_free(&course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_constant_speed_it_covers_equal_lengths),
        cmocka_unit_test(by_curvature_it_slows_smoothly_for_bends_lap_after_lap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
