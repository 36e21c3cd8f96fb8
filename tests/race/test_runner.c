#include "race/runner.h"

#include "racing.h"

static Course harbour(void)
{
    Track track = {0};
    assert_true(builtin_track("harbour", &track));
    Course course = course_new(&track);
    track_free(&track);
    return course;
}

TEST(at_constant_speed_it_covers_equal_lengths)
{
    Course course = harbour();
    Runner runner = {0};
    runner_plan(&runner, &course);
    for (int i = 0; i < 10 * TICKS_PER_SECOND; i++)
        runner_step(&runner, &course);
    assert_near(runner_distance(&runner, &course), 10 * RUNNER_CONSTANT_SPEED, 1e-6);
    runner_free(&runner);
    course_free(&course);
}

TEST(by_curvature_it_slows_smoothly_for_bends_lap_after_lap)
{
    Course course = harbour();
    Runner runner = {.by_curvature = true};
    runner_plan(&runner, &course);
    double slowest = INFINITY, fastest = 0;
    for (int i = 0; i < 150 * TICKS_PER_SECOND; i++) {
        double before = runner_speed(&runner, &course);
        runner_step(&runner, &course);
        double speed = runner_speed(&runner, &course);
        double curvature = course_at(&course, runner_distance(&runner, &course)).curvature;
        assert_near((speed - before) / TICK, 0, 11);
        assert_near(speed * speed * curvature, 0, 22);
        slowest = fmin(slowest, speed);
        fastest = fmax(fastest, speed);
    }
    assert_between(slowest, RUNNER_LEAST_SPEED, fastest / 2);
    runner_free(&runner);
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
