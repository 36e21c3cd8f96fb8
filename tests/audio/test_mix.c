#include "audio/loops.h"
#include "audio/studio.h"

// Corners under this are the sound's own. Cutting an engine off makes one five times as sharp.
static const double CLICK = 0.004;

TEST(a_hard_hit_is_louder_and_brighter_than_a_soft_one)
{
    Studio studio = studio_open();
    double softer = 0.001, duller = 0;
    for (int force = 2; force <= 22; force += 10) {
        add_cue(&studio, CUE_IMPACT, force);
        record(&studio, 1.5);
        assert_between(level(&studio), 1.3 * softer, 1);
        assert_between(brightness(&studio), 1.1 * duller, 3000);
        softer = level(&studio);
        duller = brightness(&studio);
    }
    studio_close(&studio);
}

TEST(two_equal_hits_differ)
{
    Studio studio = studio_open();
    add_cue(&studio, CUE_IMPACT, 15);
    record(&studio, 1.5);
    double first = brightness(&studio);
    add_cue(&studio, CUE_IMPACT, 15);
    record(&studio, 1.5);
    assert_between(fabs(log(brightness(&studio) / first)), 0.01, 1);
    studio_close(&studio);
}

TEST(every_cue_is_audible_and_is_made_once)
{
    Studio studio = studio_open();
    studio.frame = 1.0 / 144;
    for (CueKind kind = 0; kind < CUE_KIND_COUNT; kind++) {
        add_cue(&studio, kind, 10);
        record(&studio, 1.5);
        assert_between(peak(&studio), 0.04, 0.5);
        record(&studio, 0.25);
        assert_near(peak(&studio), 0, 0);
    }
    studio_close(&studio);
}

// The peak of eight cars making every noise on one spot, under a hail of cues.
static double peak_of_bedlam(Vec2 spot, double volume)
{
    Studio studio = studio_open();
    studio.scape.volume = volume;
    studio.scape.listener_height = 0;
    for (int i = 0; i < 8; i++)
        arrput(studio.scape.cars, ((CarSound){i,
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
            arrput(studio.scape.cues, ((Cue){CUE_IMPACT, spot, 100}));
        if (frame % 20 == 0)
            add_cue(&studio, frame / 20 % CUE_KIND_COUNT, 100);
        record_more(&studio, studio.frame);
    }
    double most = peak(&studio);
    studio_close(&studio);
    return most;
}

TEST(nothing_clips_in_the_worst_case)
{
    assert_between(peak_of_bedlam((Vec2){0}, 1), 0.3, 0.99);
    assert_between(peak_of_bedlam((Vec2){3, 0}, 1), 0.3, 0.99);
}

TEST(half_volume_is_twelve_decibels_down_and_none_is_silence)
{
    assert_near(peak_of_bedlam(CHASED, 0.5) / peak_of_bedlam(CHASED, 1), 0.25, 0.01);
    assert_near(peak_of_bedlam(CHASED, 0), 0, 0);
}

TEST(every_loop_runs_smoothly_into_its_start)
{
    for (Loop loop = 0; loop < LOOP_COUNT; loop++) {
        Wave wave = loop_synthesise(loop);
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
        Studio studio = studio_open();
        studio.frame = frames[i];
        record(&studio, 0.25);
        add_car(&studio, CHASED, 22, 0);
        record_more(&studio, 3);
        for (int leap = 0; leap < 8; leap++) {
            studio.scape.cars[0].position.x = leap % 2 ? 6 : -6;
            studio.scape.cars[0].speed = leap % 3 * 15;
            studio.scape.volume = leap != 4;
            record_more(&studio, 0.25);
        }
        list_clear(studio.scape.cars);
        record_more(&studio, 1);
        assert_between(peak(&studio), 10 * CLICK, 1);
        assert_between(sharpest_corner(&studio), 0, CLICK);
        studio_close(&studio);
    }
}

TEST(nothing_clicks_as_voices_change_hands)
{
    Studio studio = studio_open();
    Random random = {1};
    studio.frame = 0.1;
    for (int i = 0; i < 40; i++)
        add_car(&studio, CHASED, i, 0);
    for (int frame = 0; frame < 60; frame++) {
        list_each (car, studio.scape.cars)
            car->position.x = random_real(&random, -60, 60);
        record_more(&studio, studio.frame);
    }
    assert_between(peak(&studio), 10 * CLICK, 1);
    assert_between(sharpest_corner(&studio), 0, CLICK);
    studio_close(&studio);
}

TEST(the_interfaces_notes_do_not_click_however_fast_they_come)
{
    Studio studio = studio_open();
    record(&studio, 0.1);
    for (int i = 0; i < 30; i++) {
        add_cue(&studio, i % 2 ? CUE_TICK : CUE_REFUSE, 0);
        record_more(&studio, 0.05);
    }
    record_more(&studio, 1);
    assert_between(peak(&studio), 10 * CLICK, 1);
    assert_between(sharpest_corner(&studio), 0, CLICK);
    studio_close(&studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hard_hit_is_louder_and_brighter_than_a_soft_one),
        cmocka_unit_test(two_equal_hits_differ),
        cmocka_unit_test(every_cue_is_audible_and_is_made_once),
        cmocka_unit_test(nothing_clips_in_the_worst_case),
        cmocka_unit_test(half_volume_is_twelve_decibels_down_and_none_is_silence),
        cmocka_unit_test(every_loop_runs_smoothly_into_its_start),
        cmocka_unit_test(nothing_clicks_at_starts_seams_leaps_and_stops_at_any_frame_rate),
        cmocka_unit_test(nothing_clicks_as_voices_change_hands),
        cmocka_unit_test(the_interfaces_notes_do_not_click_however_fast_they_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
