#include "app/meter.h"

#include "testing.h"

TEST(figures_are_medians_and_the_99th_percentile)
{
    FrameSample samples[200];
    for (int i = 0; i < 200; i++)
        samples[i] = (FrameSample){200 - i, 10 * (i + 1), 7};
    FrameFigures figures = figures_of(samples, 200, "");
    assert_near(figures.median_ms, 100, 0);
    assert_near(figures.p99_ms, 198, 0);
    assert_int_equal(figures.triangles, 1000);
    assert_int_equal(figures.draw_calls, 7);
    assert_near(figures_of(samples, 1, "").p99_ms, 200, 0);
}

TEST(slow_frames_are_forgotten_after_a_few_seconds)
{
    Meter meter = {0};
    FrameFigures figures = {.renderer = "llvmpipe"};
    for (int i = 0; i < 20; i++)
        meter_add(&meter, (FrameSample){.ms = 100}, &figures);
    assert_near(figures.p99_ms, 100, 0);
    for (int i = 0; i < 400; i++)
        meter_add(&meter, (FrameSample){.ms = 10}, &figures);
    assert_near(figures.p99_ms, 10, 0);
    assert_string_equal(figures.renderer, "llvmpipe");
    meter_free(&meter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_are_medians_and_the_99th_percentile),
        cmocka_unit_test(slow_frames_are_forgotten_after_a_few_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
