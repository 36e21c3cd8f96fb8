#include "profile/profile.h"

#include "../store/scratch.h"
#include "core/list.h"
#include "core/random.h"
#include "draw/quality.h"
#include "store/folders.h"

static Profile *load_text(const char *text)
{
    g_autofree char *path = config_path("settings.ini");
    put_text(path, text);
    return profile_load();
}

static Profile *restart(Profile *profile)
{
    profile_free(profile);
    return profile_load();
}

static char *saved_settings(void)
{
    g_autofree char *path = config_path("settings.ini");
    return text_of(path);
}

static void assert_no_settings_file(void)
{
    g_autofree char *path = config_path("settings.ini");
    assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void shuffle(Settings *settings, Random *random)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings->values[setting] =
            random_int(random, SETTINGS[setting].min, SETTINGS[setting].max);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Slot slot = 0; slot < BINDING_SLOTS; slot++) {
            Key key = (Key)random_int(random, 0, KEY_COUNT - 1);
            settings->bindings.keys[action][slot] =
                key_is_pad(key) == (slot == SLOT_PAD) ? key : KEY_NONE;
        }
    }
}

TEST(any_settings_survive_a_restart)
{
    Random random = random_at(1, 0, 0, 0);
    Profile *profile = profile_load();
    for (int round = 0; round < 20; round++) {
        shuffle(&profile->settings, &random);
        Settings chosen = profile->settings;
        profile = restart(profile);
        assert_memory_equal(&profile->settings, &chosen, sizeof chosen);
        assert_null(profile_take_notice(profile));
    }
    profile_free(profile);
}

TEST(the_choices_of_quality_follow_the_qualities)
{
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++)
        assert_string_equal(SETTINGS[SETTING_QUALITY].names[1 + quality], quality_name(quality));
}

TEST(values_read_as_people_mean_them)
{
    Profile *profile = load_text("[Display]\nFullscreen = Yes\nvsync=0\nfield of view = 60.0°\n"
                                 "units = MPH\nquality = \"High\"\nshake = 20,0\n"
                                 "[sound]\nvolume = 80\u00a0%\n[keys]\nhorn = right shift,page_up");
    Settings expected = settings_default();
    expected.values[SETTING_FULLSCREEN] = true;
    expected.values[SETTING_VSYNC] = false;
    expected.values[SETTING_FIELD_OF_VIEW] = 60;
    expected.values[SETTING_UNITS] = UNITS_MPH;
    expected.values[SETTING_QUALITY] = 1 + QUALITY_HIGH;
    expected.values[SETTING_SHAKE] = 20;
    expected.values[SETTING_VOLUME] = 80;
    expected.bindings.keys[ACTION_HORN][SLOT_FIRST] = KEY_RIGHT_SHIFT;
    expected.bindings.keys[ACTION_HORN][SLOT_SECOND] = KEY_PAGE_UP;
    assert_memory_equal(&profile->settings, &expected, sizeof expected);
    assert_null(profile_take_notice(profile));
    profile_free(profile);
}

TEST(a_bad_value_takes_its_default_with_a_warning_that_names_the_key)
{
    static const char *const cases[][2] = {
        {"[sound]\nvolume = 101",
         "line 2: volume takes a whole number from 0 to 100%, not \"101\""},
        {"[sound]\nvolume = 0.8", "volume"},
        {"[sound]\nvolume = 1,000", "volume"},
        {"[sound]\nvolume = 4294967297", "volume"},
        {"[sound]\nvolume = \xff", "volume"},
        {"[sound]\nvolume =", "volume"},
        {"[display]\nquality = ultra", "quality takes auto, low, medium or high"},
        {"[display]\nvsync = maybe", "vsync"},
        {"[display]\nvolume = 20", "volume is ignored, as it belongs under [sound]"},
        {"[sound]\nvolum = 20", "volum is ignored"},
        {"[keys]\nfurther = Trumpet", "further"},
        {"[keys]\nhorn = PadA", "horn"},
        {"[keys]\nhorn = ;", "horn"},
        {"[keys]\nhorn = ,", "horn"},
        {"[keys]\nhorn = A, B, C", "horn"},
        {"[gamepad]\nhorn = H", "horn"},
    };
    Settings default_value = settings_default();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Profile *profile = load_text(cases[i][0]);
        assert_memory_equal(&profile->settings, &default_value, sizeof default_value);
        assert_mentions(profile_take_notice(profile), cases[i][1]);
        assert_null(profile_take_notice(profile));
        profile_free(profile);
    }
}

TEST(a_damaged_file_is_set_aside_at_the_start)
{
    g_autofree char *aside = config_path("settings.ini.damaged");
    Profile *profile = load_text("\x01\x02");
    assert_mentions(profile_take_notice(profile), "settings.ini is damaged");
    assert_file(aside, "\x01\x02");
    profile_free(profile);
}

TEST(a_newer_file_loads_quietly_and_is_never_written)
{
    Profile *profile = load_text("[warren]\nversion=7\n[sound]\nvolume=10\nmusic=5\n");
    assert_null(profile_take_notice(profile));
    assert_int_equal(profile->settings.values[SETTING_VOLUME], 10);
    profile->settings.values[SETTING_VOLUME] += 5;
    profile_save(profile);
    saver_wait(profile->saver);
    assert_mentions(profile_take_notice(profile), "settings.ini is from a newer Warren");
    profile_free(profile);
    assert_mentions(saved_settings(), "[warren]\nversion=7\n[sound]\nvolume=10\nmusic=5\n");
}

TEST(the_first_save_lists_every_key_but_no_override)
{
    Profile *profile = profile_load();
    profile_override(profile, SETTING_VSYNC, false);
    profile->settings.values[SETTING_VOLUME] = 5;
    profile_free(profile);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        assert_mentions(saved_settings(), SETTINGS[setting].key);
    for (Action action = 0; action < ACTION_COUNT; action++)
        assert_mentions(saved_settings(), action_name(action));
    assert_mentions(saved_settings(), "vsync = on");
}

TEST(an_override_is_saved_once_the_player_changes_it)
{
    Profile *profile = load_text("[sound]\nvolume=40\n");
    profile_override(profile, SETTING_VOLUME, 0);
    profile->settings.values[SETTING_SHAKE] = 0;
    profile_save(profile);
    saver_wait(profile->saver);
    assert_mentions(saved_settings(), "volume=40");
    profile->settings.values[SETTING_VOLUME] = 5;
    profile_free(profile);
    assert_mentions(saved_settings(), "volume=5\n");
}

TEST(the_latest_towns_are_kept_whatever_their_names_and_paths_hold)
{
    const char *name = "Saint-Étienne, \"a:b\" ; #1", *path = "/a b/caf\xe9, x:y%20;\n.osm ";
    Profile *profile = profile_load();
    for (int i = 0; i < 10; i++) {
        g_autofree char *plain = g_strdup_printf("/towns/%d.osm", i);
        profile_add_recent_town(profile, "Town", plain);
    }
    profile_add_recent_town(profile, name, path);
    profile_add_recent_town(profile, "Renamed", "/towns/../towns/5.osm");
    profile = restart(profile);
    assert_int_equal(arrlen(profile->recent_towns), MAX_RECENT_TOWNS);
    assert_string_equal(profile->recent_towns[0].name, "Renamed");
    assert_string_equal(profile->recent_towns[1].name, name);
    assert_string_equal(profile->recent_towns[1].path, path);
    assert_string_equal(arrlast(profile->recent_towns).path, "/towns/3.osm");
    profile_free(profile);
}

TEST(playing_keeps_the_latest_seeds_and_hints_and_writes_no_settings)
{
    Profile *profile = profile_load();
    profile_override(profile, SETTING_FULLSCREEN, true);
    for (uint64_t seed = 0; seed < 10; seed++)
        profile_add_recent_seed(profile, (Seed){.number = seed});
    profile_add_recent_seed(profile, (Seed){.number = 5});
    profile_add_recent_seed(profile, (Seed){LAND_COAST, 5});
    profile_add_recent_seed(profile, (Seed){LAND_COAST, UINT64_MAX});
    profile->learnt[ACTION_BOOST] = true;
    profile = restart(profile);
    const uint64_t expected[] = {UINT64_MAX, 5, 5, 9, 8, 7, 6, 4};
    assert_int_equal(arrlen(profile->recent_seeds), MAX_RECENT_SEEDS);
    for (int i = 0; i < MAX_RECENT_SEEDS; i++)
        assert_true(seed_equal(profile->recent_seeds[i],
                               (Seed){i < 2 ? LAND_COAST : LAND_CLASSIC, expected[i]}));
    assert_true(profile->learnt[ACTION_BOOST]);
    assert_false(profile->learnt[ACTION_HORN]);
    profile_free(profile);
    assert_no_settings_file();
}

TEST(two_running_games_keep_each_others_changes)
{
    Profile *one = profile_load(), *other = profile_load();
    one->settings.values[SETTING_VOLUME] = 5;
    other->settings.values[SETTING_SHAKE] = 10;
    profile_add_recent_seed(one, (Seed){.number = 1});
    profile_add_recent_seed(other, (Seed){.number = 2});
    profile_free(one);
    Profile *next = restart(other);
    assert_int_equal(next->settings.values[SETTING_VOLUME], 5);
    assert_int_equal(next->settings.values[SETTING_SHAKE], 10);
    assert_int_equal(arrlen(next->recent_seeds), 2);
    profile_free(next);
}

TEST(a_failing_disk_gives_one_notice_and_the_changes_are_saved_once_it_mends)
{
    put_text(g_get_user_config_dir(), "a file where the folder should be");
    Profile *profile = profile_load();
    for (int volume = 0; volume <= 10; volume++) {
        profile->settings.values[SETTING_VOLUME] = volume;
        profile_save(profile);
        saver_wait(profile->saver);
    }
    assert_mentions(profile_take_notice(profile), "Cannot write ~/.config/warren/settings.ini: ");
    assert_null(profile_take_notice(profile));
    remove(g_get_user_config_dir());
    profile_free(profile);
    assert_mentions(saved_settings(), "volume = 10\n");
}

TEST(an_in_memory_profile_leaves_the_disk_alone)
{
    Profile *profile = profile_in_memory();
    profile->settings.values[SETTING_VOLUME] = 5;
    profile->learnt[ACTION_BOOST] = true;
    profile_add_recent_seed(profile, (Seed){.number = 1});
    profile_free(profile);
    assert_no_settings_file();
    assert_false(g_file_test(g_get_user_data_dir(), G_FILE_TEST_EXISTS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(any_settings_survive_a_restart),
        home_test(the_choices_of_quality_follow_the_qualities),
        home_test(values_read_as_people_mean_them),
        home_test(a_bad_value_takes_its_default_with_a_warning_that_names_the_key),
        home_test(a_damaged_file_is_set_aside_at_the_start),
        home_test(a_newer_file_loads_quietly_and_is_never_written),
        home_test(the_first_save_lists_every_key_but_no_override),
        home_test(an_override_is_saved_once_the_player_changes_it),
        home_test(the_latest_towns_are_kept_whatever_their_names_and_paths_hold),
        home_test(playing_keeps_the_latest_seeds_and_hints_and_writes_no_settings),
        home_test(two_running_games_keep_each_others_changes),
        home_test(a_failing_disk_gives_one_notice_and_the_changes_are_saved_once_it_mends),
        home_test(an_in_memory_profile_leaves_the_disk_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
