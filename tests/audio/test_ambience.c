// The sounds of a place, and a walker's yelp.
#include "audio/ambience.h"
#include "fixture.h"

TEST(each_sound_is_quiet_in_its_own_band_and_fades_to_nothing)
{
    static const struct {
        double low, high; // hertz
    } BANDS[AMBIENT_KIND_COUNT] = {
        [AMBIENT_SURF] = {800, 2400},      [AMBIENT_WIND] = {300, 900},
        [AMBIENT_RAIN] = {2000, 4500},     [AMBIENT_CROWD] = {400, 1200},
        [AMBIENT_CRICKETS] = {3500, 5000}, [AMBIENT_BIRDSONG] = {2200, 4500},
        [AMBIENT_GULLS] = {1400, 3000},    [AMBIENT_BELLS] = {400, 1200},
    };
    Fixture fixture = fixture_open();
    for (AmbientKind kind = 0; kind < AMBIENT_KIND_COUNT; kind++) {
        fixture.soundscape.ambience.gains[kind] = 1;
        record(&fixture, 8);
        print_message("# %d: level %.4f, peak %.3f, %.0f Hz\n", kind, level(&fixture),
                      peak(&fixture), brightness(&fixture));
        assert_between(level(&fixture), 0.003, 0.05);
        assert_between(peak(&fixture), 0.01, 0.2);
        assert_between(brightness(&fixture), BANDS[kind].low, BANDS[kind].high);
        fixture.soundscape.ambience.gains[kind] = 0;
        record(&fixture, 4);
        record(&fixture, 0.25);
        assert_near(peak(&fixture), 0, 1e-4);
    }
    fixture_close(&fixture);
}

TEST(surf_and_bells_come_from_their_own_side_as_the_listener_turns)
{
    static const AmbientKind KINDS[] = {AMBIENT_SURF, AMBIENT_BELLS};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        Fixture fixture = fixture_open();
        fixture.soundscape.ambience.gains[KINDS[i]] = 1;
        fixture.soundscape.ambience.directions[KINDS[i]] = (Vec2){1, 0};
        record(&fixture, 2);
        assert_true(side_level(&fixture, RIGHT) > 1.2 * side_level(&fixture, LEFT));
        fixture.soundscape.listener.heading = M_PI;
        record_settled(&fixture);
        assert_true(side_level(&fixture, LEFT) > 1.2 * side_level(&fixture, RIGHT));
        fixture_close(&fixture);
    }
}

TEST(all_of_them_together_stay_under_an_engine_at_speed)
{
    Fixture fixture = fixture_open();
    add_car(&fixture, CHASED, 25, 1);
    record_settled(&fixture);
    double engine = level(&fixture);
    list_clear(fixture.soundscape.cars);
    for (AmbientKind kind = 0; kind < AMBIENT_KIND_COUNT; kind++)
        fixture.soundscape.ambience.gains[kind] = 1;
    record(&fixture, 2);
    record(&fixture, 6);
    print_message("# together %.4f, engine %.4f\n", level(&fixture), engine);
    assert_between(level(&fixture), 0, engine);
    assert_between(peak(&fixture), 0, 0.3);
    fixture_close(&fixture);
}

TEST(loops_are_seamless_calls_end_in_silence_and_all_are_short)
{
    double seconds = 0;
    for (AmbientKind kind = 0; kind < AMBIENT_KIND_COUNT; kind++) {
        for (int variant = 0; variant < ambient_variants(kind); variant++) {
            Wave wave = synth_ambient(kind, variant);
            const float *at = wave.samples, *end = at + wave.count;
            double energy = 0;
            for (int i = 2; i < wave.count; i++)
                energy += pow(at[i] - 2 * at[i - 1] + at[i - 2], 2);
            assert_near(at[0] - 2 * end[-1] + end[-2], 0, 4 * sqrt(energy / wave.count));
            if (kind >= AMBIENT_BIRDSONG)
                assert_near(fabsf(at[0]) + fabsf(end[-1]), 0, 1e-3);
            seconds += (double)wave.count / WAVE_RATE;
            wave_free(wave);
        }
    }
    assert_between(seconds, 0, 24); // 1.5 MiB
}

TEST(a_peal_rings_each_bell_once_in_a_row_and_comes_back_to_rounds)
{
    for (int row = 0; row <= 2 * PEAL_BELLS; row++) {
        unsigned rung = 0;
        bool in_order = true;
        for (int place = 0; place < PEAL_BELLS; place++) {
            rung |= 1U << peal_bell(row * PEAL_BELLS + place);
            in_order &= peal_bell(row * PEAL_BELLS + place) == place;
        }
        assert_int_equal(rung, (1 << PEAL_BELLS) - 1);
        assert_true(in_order == (row % (2 * PEAL_BELLS) == 0));
    }
}

TEST(a_yelp_has_a_place_and_a_crowd_is_no_louder_than_one_walker)
{
    Fixture fixture = fixture_open();
    arrput(fixture.soundscape.cues, ((Cue){CUE_YELP, {-6, -3}}));
    record(&fixture, 1);
    double one = peak(&fixture);
    assert_true(side_level(&fixture, LEFT) > 1.5 * side_level(&fixture, RIGHT));
    for (int i = 0; i < 20; i++)
        arrput(fixture.soundscape.cues, ((Cue){CUE_YELP, {-6, -3}}));
    record(&fixture, 1);
    assert_near(peak(&fixture) / one, 1, 0.15);
    arrput(fixture.soundscape.cues, ((Cue){CUE_YELP, {-60, -30}}));
    record(&fixture, 1);
    assert_between(peak(&fixture) / one, 0.05, 0.4);
    fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sound_is_quiet_in_its_own_band_and_fades_to_nothing),
        cmocka_unit_test(surf_and_bells_come_from_their_own_side_as_the_listener_turns),
        cmocka_unit_test(all_of_them_together_stay_under_an_engine_at_speed),
        cmocka_unit_test(loops_are_seamless_calls_end_in_silence_and_all_are_short),
        cmocka_unit_test(a_peal_rings_each_bell_once_in_a_row_and_comes_back_to_rounds),
        cmocka_unit_test(a_yelp_has_a_place_and_a_crowd_is_no_louder_than_one_walker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
