#include "audio/fixture.h"
#include "audio/synth.h"

// Corners under this are the sound's own. Cutting an engine off makes one five times as sharp.
static const double CLICK = 0.004;

TEST(a_hard_hit_is_louder_and_brighter_than_a_soft_one)
{
    Fixture fixture = fixture_open();
    double softer = 0.001, duller = 0;
    for (int force = 2; force <= 22; force += 10) {
        add_cue(&fixture, CUE_IMPACT, force);
        record(&fixture, 1.5);
        assert_between(level(&fixture), 1.3 * softer, 1);
        assert_between(brightness(&fixture), 1.1 * duller, 3000);
        softer = level(&fixture);
        duller = brightness(&fixture);
    }
    fixture_close(&fixture);
}

TEST(two_equal_hits_differ)
{
    Fixture fixture = fixture_open();
    add_cue(&fixture, CUE_IMPACT, 15);
    record(&fixture, 1.5);
    double first = brightness(&fixture);
    add_cue(&fixture, CUE_IMPACT, 15);
    record(&fixture, 1.5);
    assert_between(fabs(log(brightness(&fixture) / first)), 0.01, 1);
    fixture_close(&fixture);
}

TEST(every_cue_is_audible_and_plays_once)
{
    Fixture fixture = fixture_open();
    fixture.frame = 1.0 / 144;
    for (CueKind kind = 0; kind < CUE_KIND_COUNT; kind++) {
        add_cue(&fixture, kind, 10);
        record(&fixture, 1.5);
        assert_between(peak(&fixture), 0.04, 0.5);
        record(&fixture, 0.25);
        assert_near(peak(&fixture), 0, 0);
    }
    fixture_close(&fixture);
}

// The peak of eight cars making every noise on one spot, under a hail of cues.
static double worst_case_peak(Vec2 spot, double volume)
{
    Fixture fixture = fixture_open();
    fixture.soundscape.volume = volume;
    fixture.soundscape.listener_height = 0;
    for (int i = 0; i < 8; i++)
        arrput(fixture.soundscape.cars, ((CarSound){i,
                                                    i % ENGINE_KIND_COUNT,
                                                    spot,
                                                    {0, -34},
                                                    34,
                                                    .throttle = 1,
                                                    .slide = 1,
                                                    .scrape = 30,
                                                    true,
                                                    i % 2,
                                                    true}));
    for (int frame = 0; frame < 300; frame++) {
        for (int i = 0; i < 8; i++)
            arrput(fixture.soundscape.cues, ((Cue){CUE_IMPACT, spot, 100}));
        if (frame % 20 == 0)
            add_cue(&fixture, frame / 20 % CUE_KIND_COUNT, 100);
        record_more(&fixture, fixture.frame);
    }
    double max = peak(&fixture);
    fixture_close(&fixture);
    return max;
}

TEST(nothing_clips_in_the_worst_case)
{
    assert_between(worst_case_peak((Vec2){0}, 1), 0.3, 0.99);
    assert_between(worst_case_peak((Vec2){3, 0}, 1), 0.3, 0.99);
}

TEST(half_volume_is_twelve_decibels_down_and_none_is_silence)
{
    assert_near(worst_case_peak(CHASED, 0.5) / worst_case_peak(CHASED, 1), 0.25, 0.01);
    assert_near(worst_case_peak(CHASED, 0), 0, 0);
}

TEST(every_loop_is_seamless)
{
    for (int each = 0; each < LOOP_COUNT * ENGINE_KIND_COUNT; each++) {
        CarLoop loop = each % LOOP_COUNT;
        if (loop > LOOP_BURBLE && each >= LOOP_COUNT)
            continue;
        Wave wave = synth_loop(loop, each / LOOP_COUNT);
        const float *at = wave.samples, *end = at + wave.count;
        double energy = 0;
        for (int i = 2; i < wave.count; i++)
            energy += pow(at[i] - 2 * at[i - 1] + at[i - 2], 2);
        assert_near(at[0] - 2 * end[-1] + end[-2], 0, 4 * sqrt(energy / wave.count));
        wave_free(wave);
    }
}

TEST(nothing_clicks_at_starts_seams_leaps_and_stops_at_any_frame_rate)
{
    const double frames[] = {0.007, 0.25};
    for (size_t i = 0; i < G_N_ELEMENTS(frames); i++) {
        Fixture fixture = fixture_open();
        fixture.frame = frames[i];
        record(&fixture, 0.25);
        add_car(&fixture, CHASED, 22, 0);
        record_more(&fixture, 3);
        for (int leap = 0; leap < 8; leap++) {
            fixture.soundscape.cars[0].position.x = leap % 2 ? 6 : -6;
            fixture.soundscape.cars[0].speed = leap % 3 * 15;
            fixture.soundscape.volume = leap != 4;
            record_more(&fixture, 0.25);
        }
        list_clear(fixture.soundscape.cars);
        record_more(&fixture, 1);
        assert_between(peak(&fixture), 10 * CLICK, 1);
        assert_between(sharpest_corner(&fixture), 0, CLICK);
        fixture_close(&fixture);
    }
}

TEST(nothing_clicks_as_voices_are_reassigned)
{
    Fixture fixture = fixture_open();
    Random random = {1};
    fixture.frame = 0.1;
    for (int i = 0; i < 40; i++)
        add_car(&fixture, CHASED, i, 0);
    for (int frame = 0; frame < 60; frame++) {
        list_each (car, fixture.soundscape.cars)
            car->position.x = random_real(&random, -60, 60);
        record_more(&fixture, fixture.frame);
    }
    assert_between(peak(&fixture), 10 * CLICK, 1);
    assert_between(sharpest_corner(&fixture), 0, CLICK);
    fixture_close(&fixture);
}

TEST(interface_cues_do_not_click_however_fast_they_come)
{
    Fixture fixture = fixture_open();
    record(&fixture, 0.1);
    for (int i = 0; i < 30; i++) {
        add_cue(&fixture, i % 2 ? CUE_TICK : CUE_REFUSE, 0);
        record_more(&fixture, 0.05);
    }
    record_more(&fixture, 1);
    assert_between(peak(&fixture), 10 * CLICK, 1);
    assert_between(sharpest_corner(&fixture), 0, CLICK);
    fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hard_hit_is_louder_and_brighter_than_a_soft_one),
        cmocka_unit_test(two_equal_hits_differ),
        cmocka_unit_test(every_cue_is_audible_and_plays_once),
        cmocka_unit_test(nothing_clips_in_the_worst_case),
        cmocka_unit_test(half_volume_is_twelve_decibels_down_and_none_is_silence),
        cmocka_unit_test(every_loop_is_seamless),
        cmocka_unit_test(nothing_clicks_at_starts_seams_leaps_and_stops_at_any_frame_rate),
        cmocka_unit_test(nothing_clicks_as_voices_are_reassigned),
        cmocka_unit_test(interface_cues_do_not_click_however_fast_they_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
