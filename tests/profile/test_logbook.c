#include "../store/scratch.h"
#include "core/list.h"
#include "profile/profile.h"
#include "profile/unlocks.h"
#include "profile/venue_pictures.h"
#include "store/folders.h"
#include "vehicle/paints.h"

#define SPRINT "-1,0/sprint-1"
#define JUMP "0,0/jump-1"

static const VenueKey COAST = {VENUE_SEED, {LAND_COAST, 7}};

static bool offer(Profile *profile, const char *id, double best, Medal medal)
{
    Measure measure = strstr(id, "sprint") ? MEASURE_SECONDS : MEASURE_METRES;
    return logbook_offer_result(profile->logbook, COAST,
                                (LogResult){id, "Odd; #1\n[é]", measure, best, medal});
}

static void assert_result(const Profile *profile, const char *id, double best, Medal medal)
{
    const LogResult *result = logbook_result(profile->logbook, COAST, id);
    assert_non_null(result);
    assert_near(result->best, best, 0);
    assert_int_equal(result->medal, medal);
}

TEST(the_better_figure_and_the_better_medal_each_survive_a_restart)
{
    Profile *profile = profile_load();
    assert_true(offer(profile, SPRINT, 90, MEDAL_BRONZE));
    assert_false(offer(profile, SPRINT, 120, MEDAL_GOLD)); // in the bus
    assert_true(offer(profile, JUMP, 20, MEDAL_NONE));
    assert_true(offer(profile, JUMP, 30, MEDAL_BRONZE));
    assert_false(offer(profile, JUMP, 25, MEDAL_BRONZE));
    for (int run = 0; run < 2; run++) {
        assert_result(profile, SPRINT, 90, MEDAL_GOLD);
        assert_result(profile, JUMP, 30, MEDAL_BRONZE);
        assert_int_equal(logbook_medals(profile->logbook), 4);
        assert_null(profile_take_notice(profile));
        profile_free(profile);
        profile = profile_load();
    }
    assert_null(logbook_result(profile->logbook, (VenueKey){VENUE_SEED, {.number = 7}}, JUMP));
    profile_free(profile);
}

TEST(a_time_on_a_new_route_replaces_a_quicker_one_and_the_medal_stands)
{
    const LogResult runs[] = {
        {SPRINT, "Dash", MEASURE_SECONDS, 60, MEDAL_GOLD, .route = 0xabc},
        {SPRINT, "Dash", MEASURE_SECONDS, 90, MEDAL_NONE, .route = UINT64_MAX},
        {SPRINT, "Dash", MEASURE_SECONDS, 95, MEDAL_NONE, .route = UINT64_MAX}};
    for (int i = 0; i < 3; i++) {
        Profile *profile = profile_load();
        assert_int_equal(logbook_offer_result(profile->logbook, COAST, runs[i]), i < 2);
        assert_result(profile, SPRINT, i == 0 ? 60 : 90, MEDAL_GOLD);
        profile_free(profile);
    }
}

TEST(two_running_games_keep_the_best_of_both_and_the_later_visit)
{
    Profile *first = profile_load(), *second = profile_load();
    offer(first, SPRINT, 80, MEDAL_SILVER);
    logbook_note_visit(first->logbook, COAST, (Visit){"Coast 7", .time = 2000, .height = 5});
    profile_free(first);
    offer(second, SPRINT, 100, MEDAL_BRONZE);
    offer(second, JUMP, 30, MEDAL_GOLD);
    logbook_note_visit(second->logbook, COAST, (Visit){"Coast 7", .time = 1000, .height = 9});
    profile_free(second);
    Profile *later = profile_load();
    assert_result(later, SPRINT, 80, MEDAL_SILVER);
    assert_result(later, JUMP, 30, MEDAL_GOLD);
    assert_near(logbook_find(later->logbook, COAST)->visit.height, 5, 0);
    profile_free(later);
}

TEST(a_bad_figure_is_reported_and_its_medal_stands)
{
    g_autofree char *path = data_path("logbook.ini");
    put_text(path, "[world 100000000000000000007 " SPRINT "]\nseconds = fast\nmedal = Gold\n");
    Profile *profile = profile_load();
    assert_mentions(profile_take_notice(profile), "logbook.ini, line 2");
    assert_true(offer(profile, SPRINT, 200, MEDAL_NONE));
    assert_result(profile, SPRINT, 200, MEDAL_GOLD);
    profile_free(profile);
}

TEST(a_newer_file_is_read_and_left_alone_and_a_damaged_one_is_set_aside)
{
    static const char NEWER[] =
        "[warren]\nversion = 2\n[world 100000000000000000007 " JUMP "]\nmedal = gold\n";
    g_autofree char *path = data_path("logbook.ini"), *aside = data_path("logbook.ini.damaged");
    put_text(path, NEWER);
    Profile *profile = profile_load();
    offer(profile, SPRINT, 90, MEDAL_BRONZE);
    assert_int_equal(logbook_medals(profile->logbook), 4);
    saver_wait(profile->saver);
    assert_mentions(profile_take_notice(profile), "newer Warren");
    profile_free(profile);
    assert_file(path, NEWER);

    put_text(path, "\x01\x02");
    profile = profile_load();
    assert_mentions(profile_take_notice(profile), "set aside");
    profile_free(profile);
    assert_file(aside, "\x01\x02");
}

static int locked_count(const Logbook *logbook)
{
    int count = 0;
    for (Setting setting = SETTING_VEHICLE; setting <= SETTING_PAINT; setting++)
        for (int value = 0; value <= SETTINGS[setting].max; value++)
            count += unlock_shortfall(logbook, setting, value) > 0;
    return count;
}

TEST(the_first_medal_unlocks_a_vehicle_and_75_unlock_all_each_with_its_news)
{
    Profile *profile = profile_in_memory();
    assert_int_equal(locked_count(profile->logbook), GARAGE_SIZE + PAINT_COUNT - 2);
    for (int medals = 0; medals < 75; medals++) {
        int before = locked_count(profile->logbook);
        assert_true(before > 0);
        g_autofree char *id = g_strdup_printf("0,0/jump-%d", medals);
        offer(profile, id, 10, MEDAL_BRONZE);
        g_autofree char *news = unlocks_since(profile->logbook, medals);
        assert_int_equal(before - locked_count(profile->logbook), news != NULL);
        if (medals == 0)
            assert_string_equal(news, "Rally car");
    }
    assert_int_equal(locked_count(profile->logbook), 0);
    assert_null(unlock_next(profile->logbook));
    profile_free(profile);
}

TEST(tracks_earn_only_so_many_medals)
{
    Profile *profile = profile_in_memory();
    for (int i = 0; i < 20; i++) {
        g_autofree char *id = g_strdup_printf("%016x", i);
        logbook_offer_result(profile->logbook, (VenueKey){VENUE_CIRCUITS},
                             (LogResult){id, "Ring", MEASURE_SECONDS, 9, MEDAL_GOLD});
    }
    offer(profile, SPRINT, 90, MEDAL_BRONZE);
    assert_int_equal(logbook_medals(profile->logbook), LOGBOOK_TRACK_MEDALS + 1);
    profile_free(profile);
}

TEST(only_so_many_pictures_are_kept_and_a_damaged_one_is_none)
{
    Saver *saver = saver_new();
    for (int i = 0; i < MAX_VENUE_PICTURES + 5; i++) {
        g_autofree char *name = g_strdup_printf("logbook/world-%d.png", i), *path = data_path(name);
        assert_true(file_make_folder(path, NULL));
        assert_true(
            g_file_set_contents_full(path, "old", -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    }
    assert_null(venue_picture_load((VenueKey){VENUE_SEED, {.number = 1}}).pixels);
    Image image = image_new(2 * VENUE_PICTURE_WIDTH, 2 * VENUE_PICTURE_HEIGHT);
    *image_pixel(&image, 0, 0) = 200;
    venue_picture_save(saver, COAST, image);
    saver_free(saver);

    Texture picture = venue_picture_load(COAST);
    assert_true(picture.pixels && *picture.pixels == 50);
    texture_free(&picture);
    g_autofree char *folder = data_path("logbook");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int count = 0;
    while (g_dir_read_name(listing))
        count++;
    assert_int_equal(count, MAX_VENUE_PICTURES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_better_figure_and_the_better_medal_each_survive_a_restart),
        home_test(a_time_on_a_new_route_replaces_a_quicker_one_and_the_medal_stands),
        home_test(two_running_games_keep_the_best_of_both_and_the_later_visit),
        home_test(a_bad_figure_is_reported_and_its_medal_stands),
        home_test(a_newer_file_is_read_and_left_alone_and_a_damaged_one_is_set_aside),
        home_test(the_first_medal_unlocks_a_vehicle_and_75_unlock_all_each_with_its_news),
        home_test(tracks_earn_only_so_many_medals),
        home_test(only_so_many_pictures_are_kept_and_a_damaged_one_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
