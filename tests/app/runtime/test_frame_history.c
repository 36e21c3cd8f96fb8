#include "app/runtime/frame_history.h"

#include "testing.h"

TEST(stats_are_medians_and_the_99th_percentile)
{
    FrameSample samples[200];
    for (int i = 0; i < 200; i++)
        samples[i] = (FrameSample){.ms = 200 - i, .triangles = 10 * (i + 1), .draw_calls = 7};
    FrameStats stats = frame_stats_of(samples, 200, "");
    assert_near(stats.median_ms, 100, 0);
    assert_near(stats.p99_ms, 198, 0);
    assert_int_equal(stats.triangles, 1000);
    assert_int_equal(stats.draw_calls, 7);
    assert_near(frame_stats_of(samples, 1, "").p99_ms, 200, 0);
}

TEST(slow_frames_are_forgotten_after_a_few_seconds)
{
    FrameHistory history = {0};
    FrameStats stats = {.renderer = "llvmpipe"};
    for (int i = 0; i < 20; i++)
        frame_history_add(&history, (FrameSample){.ms = 100}, &stats);
    assert_near(stats.p99_ms, 100, 0);
    for (int i = 0; i < 400; i++)
        frame_history_add(&history, (FrameSample){.ms = 10}, &stats);
    assert_near(stats.p99_ms, 10, 0);
    assert_string_equal(stats.renderer, "llvmpipe");
    frame_history_free(&history);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stats_are_medians_and_the_99th_percentile),
        cmocka_unit_test(slow_frames_are_forgotten_after_a_few_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
