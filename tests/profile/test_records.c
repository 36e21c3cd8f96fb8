#include "profile/profile.h"

#include "../store/scratch.h"
#include "store/folders.h"

#define TRACK 0xabcU
#define GHOST_OF_A_MINUTE "ghosts/0000000000000abc-1-60000000.txt"

// The ghost ends as many metres east as the lap took seconds.
static void offer(Profile *profile, int handling, double seconds)
{
    PoseTrack ghost = {0};
    pose_track_add(&ghost, (TimedPose){0});
    pose_track_add(&ghost, (TimedPose){seconds, (Pose){{seconds, 0}, 1}});
    records_offer_lap(profile->records, (LapClass){TRACK, handling}, "Odd; #1\n[é]", seconds,
                      &ghost);
    pose_track_free(&ghost);
}

static void assert_best(Profile *profile, int handling, double expected)
{
    double seconds = 0;
    PoseTrack ghost = {0};
    assert_true(records_best_lap(profile->records, (LapClass){TRACK, handling}, &seconds, &ghost));
    assert_near(seconds, expected, 0);
    Pose last = pose_track_at(&ghost, seconds).pose;
    assert_near(last.position.x, expected, 1e-3);
    assert_near(last.heading, 1, 1e-3);
    assert_null(profile_take_notice(profile));
    pose_track_free(&ghost);
}

static bool is_saved(const char *name)
{
    g_autofree char *path = data_path(name);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

TEST(the_best_lap_of_each_handling_survives_a_restart)
{
    Profile *profile = profile_load();
    offer(profile, 1, 60);
    offer(profile, 1, 170.0 / 3);
    offer(profile, 1, 58);
    offer(profile, 2, 70);
    assert_best(profile, 1, 170.0 / 3);
    profile_free(profile);
    profile = profile_load();
    assert_best(profile, 1, 170.0 / 3);
    assert_best(profile, 2, 70);
    assert_false(is_saved(GHOST_OF_A_MINUTE));
    profile_free(profile);
}

TEST(two_running_games_keep_the_better_lap_with_its_ghost)
{
    for (int round = 0; round < 10; round++) {
        Profile *games[] = {profile_load(), profile_load()};
        offer(games[round % 2], round, 50);
        offer(games[1 - round % 2], round, 60);
        profile_free(games[0]);
        profile_free(games[1]);
    }
    Profile *profile = profile_load();
    for (int round = 0; round < 10; round++)
        assert_best(profile, round, 50);
    profile_free(profile);
}

TEST(a_damaged_ghost_leaves_the_time_and_other_records_stay)
{
    g_autofree char *path = data_path("records.ini");
    g_autofree char *ghost_path = data_path(GHOST_OF_A_MINUTE);
    put_text(path, "[score 7]\npoints = 3\n[lap 0000000000000abc 1]\nseconds = 60\n");
    put_text(ghost_path, "warren ghost 1\n0 0 0 0\n");
    Profile *profile = profile_load();
    double seconds = 0;
    PoseTrack ghost = {0};
    assert_true(records_best_lap(profile->records, (LapClass){TRACK, 1}, &seconds, &ghost));
    assert_near(seconds, 60, 0);
    assert_null(ghost.poses);
    assert_mentions(profile_take_notice(profile), "damaged");
    offer(profile, 1, 59);
    profile_free(profile);
    assert_mentions(text_of(path), "[score 7]\npoints = 3\n");
}

TEST(a_newer_games_records_and_ghosts_are_left_alone)
{
    const char *newer = "[warren]\nversion = 2\n[lap 0000000000000abc 1]\nseconds = 0.9\n"
                        "[run 7 1 1]\npoints = 4 stars\n";
    g_autofree char *path = data_path("records.ini"), *ghost_path = data_path(GHOST_OF_A_MINUTE);
    put_text(path, newer);
    put_text(ghost_path, "warren ghost 2\n");
    Profile *profile = profile_load();
    offer(profile, 1, 59);
    records_offer_score(profile->records, (ScoreKey){.seed = 7, .generator = 1, .rules = 1}, 10);
    profile_free(profile);
    assert_file(path, newer);
    assert_file(ghost_path, "warren ghost 2\n");
}

TEST(an_in_memory_profile_saves_no_records)
{
    Profile *profile = profile_in_memory();
    double seconds = 0;
    assert_false(records_best_lap(profile->records, (LapClass){TRACK, 1}, &seconds, NULL));
    offer(profile, 1, 60);
    assert_best(profile, 1, 60);
    profile_free(profile);
    assert_false(is_saved(""));
}

TEST(the_best_score_of_each_seed_and_version_survives_a_restart)
{
    const ScoreKey keys[] = {
        {.seed = UINT64_MAX, .generator = 1, .rules = 1},
        {.seed = 7, .generator = 1, .rules = 1},
        {.seed = 7, .generator = 1, .rules = 1, .in_real_town = true},
        {.seed = 7, .generator = 2, .rules = 1},
        {.land = LAND_COAST, .seed = 7, .generator = 2, .rules = 1},
        {.seed = 7, .generator = 1, .rules = 2},
    };
    Profile *profile = profile_load();
    offer(profile, 1, 60);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(records_best_score(profile->records, keys[i]), 0);
        records_offer_score(profile->records, keys[i], 300);
        records_offer_score(profile->records, keys[i], 900 + i);
        records_offer_score(profile->records, keys[i], 500);
    }
    profile_free(profile);
    profile = profile_load();
    for (int i = 0; i < 4; i++)
        assert_int_equal(records_best_score(profile->records, keys[i]), 900 + i);
    assert_best(profile, 1, 60);
    profile_free(profile);
}

TEST(two_running_games_keep_the_better_score)
{
    const ScoreKey key = {.seed = 7, .generator = 1, .rules = 1};
    Profile *better = profile_load(), *worse = profile_load();
    assert_int_equal(records_best_score(worse->records, key), 0);
    records_offer_score(better->records, key, 900);
    profile_free(better);
    records_offer_score(worse->records, key, 500);
    profile_free(worse);
    Profile *profile = profile_load();
    assert_int_equal(records_best_score(profile->records, key), 900);
    profile_free(profile);
}

TEST(a_score_that_is_no_number_is_reported_and_counts_as_none)
{
    g_autofree char *path = data_path("records.ini");
    put_text(path, "[run 7 1 1]\npoints = lots\n");
    Profile *profile = profile_load();
    assert_int_equal(
        records_best_score(profile->records, (ScoreKey){.seed = 7, .generator = 1, .rules = 1}), 0);
    assert_mentions(profile_take_notice(profile), "whole number");
    profile_free(profile);
}

TEST(each_vehicle_keeps_its_own_lap_ghost_and_scores)
{
    Profile *profile = profile_load();
    PoseTrack ghost = {0};
    pose_track_add(&ghost, (TimedPose){0});
    pose_track_add(&ghost, (TimedPose){90, (Pose){{1, 0}}});
    const LapClass by_bus = {TRACK, 1, VEHICLE_BUS};
    const ScoreKey run = {.seed = 7, .generator = 1, .rules = 1};
    ScoreKey bus_run = run, combo = run;
    bus_run.vehicle = VEHICLE_BUS;
    combo.kind = SCORE_COMBO;
    records_offer_lap(profile->records, by_bus, "Ring", 90, &ghost);
    offer(profile, 1, 70);
    offer(profile, 1, 60);
    records_offer_score(profile->records, bus_run, 10);
    records_offer_score(profile->records, combo, 20);
    profile_free(profile);
    pose_track_free(&ghost);

    profile = profile_load();
    double seconds = 0;
    assert_best(profile, 1, 60);
    assert_true(is_saved(GHOST_OF_A_MINUTE));
    assert_true(records_best_lap(profile->records, by_bus, &seconds, &ghost));
    assert_true(seconds == 90 && ghost.poses);
    assert_int_equal(records_best_score(profile->records, run), 0);
    assert_int_equal(records_best_score(profile->records, bus_run), 10);
    assert_int_equal(records_best_score(profile->records, combo), 20);
    pose_track_free(&ghost);
    profile_free(profile);
}

TEST(a_record_counts_only_in_its_own_weather)
{
    Profile *profile = profile_load();
    PoseTrack ghost = {0};
    pose_track_add(&ghost, (TimedPose){0});
    LapClass wet = {TRACK, 1, .weather = WEATHER_RAIN};
    records_offer_lap(profile->records, wet, "Wet", 70, &ghost);
    records_offer_score(profile->records, (ScoreKey){.weather = WEATHER_SNOW}, 500);
    offer(profile, 1, 60);
    pose_track_free(&ghost);
    profile_free(profile);

    profile = profile_load();
    double seconds = 0;
    assert_best(profile, 1, 60);
    assert_true(records_best_lap(profile->records, wet, &seconds, NULL));
    assert_near(seconds, 70, 0);
    assert_true(is_saved("ghosts/0000000000000abc-1-rain-70000000.txt"));
    assert_int_equal(records_best_score(profile->records, (ScoreKey){.weather = WEATHER_SNOW}),
                     500);
    assert_int_equal(records_best_score(profile->records, (ScoreKey){0}), 0);
    profile_free(profile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_best_lap_of_each_handling_survives_a_restart),
        home_test(two_running_games_keep_the_better_lap_with_its_ghost),
        home_test(a_damaged_ghost_leaves_the_time_and_other_records_stay),
        home_test(a_newer_games_records_and_ghosts_are_left_alone),
        home_test(an_in_memory_profile_saves_no_records),
        home_test(the_best_score_of_each_seed_and_version_survives_a_restart),
        home_test(two_running_games_keep_the_better_score),
        home_test(a_score_that_is_no_number_is_reported_and_counts_as_none),
        home_test(each_vehicle_keeps_its_own_lap_ghost_and_scores),
        home_test(a_record_counts_only_in_its_own_weather),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
