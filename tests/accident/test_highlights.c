#include "accident/capture/recorder.h"

#include "testing.h"

static void record(Recorder *recorder, double *time, double seconds, bool airborne, Impact impact)
{
    static Car before;
    Car car = {.airborne = airborne};
    for (long i = lround(seconds / TICK); i > 0; i--) {
        *time += TICK;
        recorder_tick(recorder, *time, &(ObservedCar){.now = &car, .before = &before}, 1, impact,
                      RECORDER_WALL);
        before = car;
    }
}

static Highlight highlight_of(const Recorder *recorder)
{
    return recorder_highlight_clip(recorder)->highlight;
}

TEST(a_long_jump_is_kept_for_twenty_seconds_and_a_hop_is_not)
{
    Recorder recorder = {0};
    double time = 0;
    record(&recorder, &time, 3, false, (Impact){0});
    record(&recorder, &time, 0.5, true, (Impact){0});
    record(&recorder, &time, 1.5, false, (Impact){0});
    assert_int_equal(highlight_of(&recorder).kind, HIGHLIGHT_NONE);
    record(&recorder, &time, 1.5, true, (Impact){0});
    record(&recorder, &time, 19, false, (Impact){0});
    assert_int_equal(highlight_of(&recorder).kind, HIGHLIGHT_JUMP);
    assert_near(highlight_of(&recorder).begin, 5, 0.02);
    assert_near(highlight_of(&recorder).end, 6.5, 0.02);
    assert_between(recorder_highlight_clip(&recorder)->traces->samples->time, 2.4, 2.6);
    record(&recorder, &time, 2, false, (Impact){0});
    assert_int_equal(highlight_of(&recorder).kind, HIGHLIGHT_NONE);
    recorder_free(&recorder);
}

TEST(a_big_crash_outranks_the_flight_and_the_knocks_that_follow_it)
{
    Recorder recorder = {0};
    double time = 0;
    record(&recorder, &time, 1, false, (Impact){.hit = true, .closing_speed = 8});
    record(&recorder, &time, 1, false, (Impact){.hit = true, .closing_speed = 30, .is_soft = true});
    assert_int_equal(highlight_of(&recorder).kind, HIGHLIGHT_NONE);
    record(&recorder, &time, TICK, false, (Impact){.hit = true, .closing_speed = 30});
    record(&recorder, &time, 1.2, true, (Impact){0});
    record(&recorder, &time, 0.1, false, (Impact){.hit = true, .closing_speed = 15});
    assert_int_equal(highlight_of(&recorder).kind, HIGHLIGHT_CRASH);
    assert_near(highlight_of(&recorder).begin, 2, 0.02);
    recorder_free(&recorder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_jump_is_kept_for_twenty_seconds_and_a_hop_is_not),
        cmocka_unit_test(a_big_crash_outranks_the_flight_and_the_knocks_that_follow_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
