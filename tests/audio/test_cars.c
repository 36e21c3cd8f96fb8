#include "audio/engine.h"
#include "audio/fixture.h"

static double pitch_at(Fixture *fixture, double speed)
{
    fixture->soundscape.cars[0].speed = speed;
    record_settled(fixture);
    return pitch(fixture);
}

TEST(pitch_rises_with_speed_and_drops_at_a_shift)
{
    Fixture fixture = fixture_open();
    add_car(&fixture, CHASED, 0, 1);
    double low = pitch_at(&fixture, 3), middle = pitch_at(&fixture, 7),
           high = pitch_at(&fixture, 10);
    assert_between(middle, 1.2 * low, high / 1.2);
    double shifted = pitch_at(&fixture, 11);
    assert_between(shifted, 0.6 * high, 0.85 * high);
    assert_between(pitch_at(&fixture, 16), 1.2 * shifted, 260);
    fixture_close(&fixture);
}

TEST(the_gearbox_does_not_hunt_at_any_speed)
{
    for (int tenths = 10; tenths < 600; tenths++) {
        CarSound car = {.speed = tenths / 10.0 + 0.5};
        Engine engine = engine_new(&car);
        int gear = engine.gear;
        car.speed -= 1;
        engine_step(&engine, &car);
        assert_int_equal(engine.gear, gear);
    }
}

TEST(throttle_is_louder_and_brighter)
{
    Fixture fixture = fixture_open();
    add_car(&fixture, CHASED, 22, 0);
    record_settled(&fixture);
    double coasting = level(&fixture), dull = brightness(&fixture);
    fixture.soundscape.cars[0].throttle = 1;
    record_settled(&fixture);
    assert_between(level(&fixture) / coasting, 1.5, 3);
    assert_between(brightness(&fixture) / dull, 1.3, 3);
    fixture_close(&fixture);
}

TEST(each_of_a_cars_noises_is_heard_over_its_engine)
{
    const CarSound noises[] = {{.slide = 1},       {.scrape = 15}, {.boosting = true},
                               {.off_road = true}, {.horn = true}, {.siren = true}};
    Fixture fixture = fixture_open();
    add_car(&fixture, CHASED, 0, 0);
    record_settled(&fixture);
    double engine = level(&fixture);
    assert_between(engine, 0.01, 0.1);
    for (size_t i = 0; i < G_N_ELEMENTS(noises); i++) {
        fixture.soundscape.cars[0] = noises[i];
        fixture.soundscape.cars[0].position = CHASED;
        fixture.soundscape.cars[0].velocity = (Vec2){10, 0};
        record_settled(&fixture);
        assert_between(level(&fixture) / engine, 1.25, 8);
    }
    fixture_close(&fixture);
}

TEST(a_car_is_louder_on_its_own_side_wherever_the_listener_is)
{
    Fixture fixture = fixture_open();
    add_car(&fixture, CHASED, 22, 1);
    for (int turn = 0; turn < 4; turn++) {
        int side = turn % 2 ? RIGHT : LEFT;
        Pose listener = {{1e7 * turn, -1e7 * turn}, 2 * turn};
        fixture.soundscape.listener = listener;
        fixture.soundscape.cars[0].position = pose_point(listener, 8, side == RIGHT ? 8 : -8);
        record(&fixture, 1.5);
        record(&fixture, 0.25);
        assert_between(side_level(&fixture, side), 2 * side_level(&fixture, !side), 1);
    }
    fixture_close(&fixture);
}

TEST(far_is_quieter_but_a_distant_camera_still_hears)
{
    Fixture fixture = fixture_open();
    add_car(&fixture, CHASED, 22, 1);
    record_settled(&fixture);
    double near = level(&fixture);
    fixture.soundscape.cars[0].position = (Vec2){0, -80};
    record_settled(&fixture);
    assert_between(level(&fixture) / near, 0.1, 0.3);
    fixture.soundscape.cars[0].position = (Vec2){0};
    fixture.soundscape.listener_height = 900;
    record_settled(&fixture);
    assert_between(level(&fixture) / near, 0.2, 0.6);
    fixture.soundscape.cars[0].position = (Vec2){0, -400};
    record_settled(&fixture);
    assert_near(level(&fixture), 0, 0);
    fixture_close(&fixture);
}

TEST(a_car_that_closes_is_a_little_higher_and_one_that_is_chased_is_not)
{
    Fixture fixture = fixture_open();
    add_car(&fixture, (Vec2){0, -20}, 0, 1);
    double still = pitch_at(&fixture, 30);
    fixture.soundscape.cars[0].velocity = (Vec2){0, 30};
    assert_between(pitch_at(&fixture, 30) / still, 1.02, 1.08);
    fixture.soundscape.listener_velocity = (Vec2){0, 30};
    assert_near(pitch_at(&fixture, 30), still, 1);
    fixture_close(&fixture);
}

TEST(in_traffic_only_the_nearest_and_the_player_are_heard)
{
    Fixture fixture = fixture_open();
    add_car(&fixture, (Vec2){0, -60}, 0, 0);
    for (int i = 1; i < 40; i++)
        add_car(&fixture, (Vec2){0, -60 + i}, 0, 0);
    CarSound *cars = fixture.soundscape.cars;
    record_settled(&fixture);
    double hum = brightness(&fixture);
    cars[30].horn = true;
    record_settled(&fixture);
    assert_between(brightness(&fixture) / hum, 0.6, 1.6);
    cars[30].position = (Vec2){0, -12};
    record_settled(&fixture);
    assert_between(brightness(&fixture) / hum, 2, 10);
    cars[30].horn = false;
    cars[0].horn = true;
    record_settled(&fixture);
    assert_between(brightness(&fixture) / hum, 2, 10);
    fixture_close(&fixture);
}

TEST(a_siren_is_heard_through_nearer_traffic)
{
    Fixture fixture = fixture_open();
    for (int i = 0; i < 8; i++)
        add_car(&fixture, (Vec2){0, -20 - i}, 0, 0);
    record_settled(&fixture);
    double hum = brightness(&fixture);
    arrlast(fixture.soundscape.cars).siren = true;
    record_settled(&fixture);
    assert_between(brightness(&fixture) / hum, 2, 20);
    fixture_close(&fixture);
}

TEST(a_stalled_game_leaves_no_gap_and_a_stopped_one_falls_silent)
{
    Fixture fixture = fixture_open();
    add_car(&fixture, CHASED, 22, 1);
    record_settled(&fixture);
    double steady = level(&fixture);
    int frames = (int)arrlen(fixture.samples) / 2;
    audio_render(fixture.audio, fixture.samples, frames);
    assert_near(level(&fixture), steady, steady / 10);
    for (int i = 0; i < 3; i++)
        audio_render(fixture.audio, fixture.samples, frames);
    assert_near(peak(&fixture), 0, 0);
    fixture_close(&fixture);
}

TEST(in_the_air_the_engine_flares_and_the_tyres_are_quiet)
{
    Fixture fixture = fixture_open();
    add_car(&fixture, CHASED, 22, 1);
    double driving = pitch_at(&fixture, 22);
    fixture.soundscape.cars[0].airborne = true;
    assert_between(pitch_at(&fixture, 22), 1.15 * driving, 1.6 * driving);
    double flying = level(&fixture);
    fixture.soundscape.cars[0].slide = 1;
    record_settled(&fixture);
    assert_near(level(&fixture), flying, flying / 10);
    fixture_close(&fixture);
}

TEST(a_car_on_a_hill_is_as_loud_as_one_at_sea_level)
{
    Fixture fixture = fixture_open();
    add_car(&fixture, CHASED, 10, 1);
    record_settled(&fixture);
    double low = level(&fixture);
    fixture.soundscape.listener_height += 300;
    record_settled(&fixture);
    assert_between(level(&fixture), 0, 0.6 * low);
    fixture.soundscape.cars[0].height = 300;
    record_settled(&fixture);
    assert_near(level(&fixture), low, low / 10);
    fixture_close(&fixture);
}

TEST(a_lorry_and_a_tractor_are_deeper_than_a_car_and_as_loud)
{
    double pitches[ENGINE_KIND_COUNT], levels[ENGINE_KIND_COUNT];
    Fixture fixture = fixture_open();
    add_car(&fixture, CHASED, 10, 0.5);
    for (EngineKind engine = 0; engine < ENGINE_KIND_COUNT; engine++) {
        fixture.soundscape.cars->engine = engine;
        record_settled(&fixture);
        pitches[engine] = pitch(&fixture);
        levels[engine] = level(&fixture);
    }
    for (EngineKind engine = ENGINE_LORRY; engine <= ENGINE_TRACTOR; engine++) {
        assert_between(pitches[engine] / pitches[ENGINE_FOUR], 0.2, 0.8);
        assert_between(levels[engine] / levels[ENGINE_FOUR], 0.6, 1.6);
    }
    fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pitch_rises_with_speed_and_drops_at_a_shift),
        cmocka_unit_test(the_gearbox_does_not_hunt_at_any_speed),
        cmocka_unit_test(throttle_is_louder_and_brighter),
        cmocka_unit_test(each_of_a_cars_noises_is_heard_over_its_engine),
        cmocka_unit_test(a_car_is_louder_on_its_own_side_wherever_the_listener_is),
        cmocka_unit_test(far_is_quieter_but_a_distant_camera_still_hears),
        cmocka_unit_test(a_car_that_closes_is_a_little_higher_and_one_that_is_chased_is_not),
        cmocka_unit_test(in_traffic_only_the_nearest_and_the_player_are_heard),
        cmocka_unit_test(a_siren_is_heard_through_nearer_traffic),
        cmocka_unit_test(a_stalled_game_leaves_no_gap_and_a_stopped_one_falls_silent),
        cmocka_unit_test(in_the_air_the_engine_flares_and_the_tyres_are_quiet),
        cmocka_unit_test(a_car_on_a_hill_is_as_loud_as_one_at_sea_level),
        cmocka_unit_test(a_lorry_and_a_tractor_are_deeper_than_a_car_and_as_loud),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
