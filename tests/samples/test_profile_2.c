// What Warren 2.0 adds to the settings, history and records, value by value. These figures hold for
// good.
#include "core/list.h"
#include "profile/profile.h"
#include "testing.h"

#define TOWN_HASH 0x3f9c0a51d2e47b86U

static int load(void **profile)
{
    *profile = profile_load();
    return 0;
}

static int unload(void **profile)
{
    char *warning = profile_take_notice(*profile);
    profile_free(*profile);
    assert_null(warning);
    return 0;
}

static void assert_setting(const Profile *profile, Setting setting, const char *name)
{
    assert_string_equal(SETTINGS[setting].names[profile->settings.values[setting]], name);
}

static void the_settings_have_their_garage_toggles_and_keys(void **state)
{
    const Profile *profile = *state;
    assert_setting(profile, SETTING_SPEED_EFFECTS, "off");
    assert_setting(profile, SETTING_SLOW_MOTION, "off");
    assert_setting(profile, SETTING_CHANGING_WEATHER, "off");
    assert_setting(profile, SETTING_KEEP_LEFT, "on");
    assert_setting(profile, SETTING_ADDED_ROWS, "off");
    assert_setting(profile, SETTING_VEHICLE, "rally");
    assert_setting(profile, SETTING_PAINT, "red");

    const Bindings *bindings = &profile->settings.bindings;
    assert_int_equal(bindings->keys[ACTION_NEXT_VIEW][SLOT_FIRST], KEY_B);
    assert_int_equal(bindings->keys[ACTION_EVENT][SLOT_FIRST], KEY_F);
    assert_int_equal(bindings->keys[ACTION_INSTANT_REPLAY][SLOT_PAD], KEY_PAD_DOWN);
}

static void the_settings_have_their_wheel(void **state)
{
    const JoystickMapping *wheel = ((Profile *)*state)->settings.bindings.mappings;
    assert_string_equal(wheel->id, "030000006d0400004fc2000011010000-Logitech-G29");
    assert_int_equal(wheel->kind, JOYSTICK_WHEEL);
    JoystickSource throttle = wheel->sources[KEY_PAD_RIGHT_TRIGGER - KEY_PAD_A];
    assert_true(throttle.control == 2 && throttle.rest == 1 && throttle.full == -1);
    assert_int_equal(wheel->sources[0].control, JOYSTICK_AXES + 3);
}

static void the_history_has_its_town(void **state)
{
    const RecentTown *towns = ((Profile *)*state)->recent_towns;
    assert_int_equal(arrlen(towns), 1);
    assert_string_equal(towns->name, "Haresfield");
    assert_string_equal(towns->path, "/home/me/Downloads/map (1).osm");
}

static void the_records_keep_vehicles_weathers_and_towns_apart(void **state)
{
    static const struct {
        ScoreKey key;
        int points;
    } SCORES[] = {
        {{LAND_COAST, 1841, 2, 2, .vehicle = VEHICLE_RALLY, .town = "-1,0"}, 3150},
        {{LAND_CLASSIC, 1841, 1, 1, .vehicle = VEHICLE_MUSCLE, SCORE_COMBO, WEATHER_SNOW}, 940},
        {{LAND_CLASSIC, 1841, 1, 1, .vehicle = VEHICLE_MUSCLE, SCORE_COMBO, WEATHER_CLEAR}, 0},
        {{.seed = TOWN_HASH, 1, 2, .in_real_town = true, VEHICLE_COUPE, .town = "0,0"}, 720},
        {{.seed = TOWN_HASH, 1, 1, .in_real_town = true, VEHICLE_BUS, SCORE_COMBO}, 85},
    };
    Records *records = ((Profile *)*state)->records;
    for (size_t i = 0; i < G_N_ELEMENTS(SCORES); i++)
        assert_int_equal(records_best_score(records, SCORES[i].key), SCORES[i].points);

    double seconds = 0;
    PoseTrack ghost = {0};
    assert_true(records_best_lap(records, (LapClass){0xabc, 1, VEHICLE_VAN, WEATHER_RAIN}, &seconds,
                                 &ghost));
    assert_near(seconds, 70.5, 0);
    assert_int_equal(arrlen(ghost.poses), 2);
    pose_track_free(&ghost);
}

static void the_logbook_has_the_route_of_its_result(void **state)
{
    VenueKey coast = {VENUE_SEED, {LAND_COAST, 1841}};
    const LogResult *result = logbook_result(((Profile *)*state)->logbook, coast, "0,0/sprint-1");
    assert_true(result && result->route == 0x1f18835c08ee4c33);
}

int main(void)
{
    // Nothing here changes a profile, so nothing is written.
    g_setenv("XDG_CONFIG_HOME", SAMPLES "/v2/config", true);
    g_setenv("XDG_DATA_HOME", SAMPLES "/v2/data", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_settings_have_their_garage_toggles_and_keys, load,
                                        unload),
        cmocka_unit_test_setup_teardown(the_settings_have_their_wheel, load, unload),
        cmocka_unit_test_setup_teardown(the_history_has_its_town, load, unload),
        cmocka_unit_test_setup_teardown(the_records_keep_vehicles_weathers_and_towns_apart, load,
                                        unload),
        cmocka_unit_test_setup_teardown(the_logbook_has_the_route_of_its_result, load, unload),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
