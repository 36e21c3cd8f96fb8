// The courier's scores, against the medals. The short form plays three towns. RUN_SEEDS=5 lists the
// home town and another on so many seeds of each land, and RUN_TOWNS real towns, whose paths it
// separates by colons.
#include <limits.h>

#include "playing.h"

typedef struct {
    int first_try, practised;
    int only[JOB_REACH_COUNT]; // by one who always takes that reach
    Medal first_medal, medal;
} Scores;

static int score_of(CourierSkill skill, City *city, const Town *town, Medal *medal)
{
    BunnyRun run = {0};
    start_run_in(town, &run, city);
    play_on(skill, city, &run, INT_MAX);
    assert_true(run.elapsed < 600);
    assert_true(run.practice);
    int score = run.score;
    *medal = bunny_run_medal(&run);
    bunny_run_stop(&run, city);
    return score;
}

static Scores play_town(City *city, Town town, const char *label)
{
    Scores scores = {0};
    scores.first_try = score_of(COURIER_FIRST_TRY, city, &town, &scores.first_medal);
    scores.practised = score_of(COURIER_PRACTISED, city, &town, &scores.medal);
    for (int reach = 0; reach < JOB_REACH_COUNT; reach++) {
        CourierSkill skill = COURIER_PRACTISED;
        for (int i = 0; i < JOB_REACH_COUNT; i++)
            skill.spare[i] = i == reach ? 0 : INFINITY;
        scores.only[reach] = score_of(skill, city, &town, &(Medal){0});
    }
    print_message("# %s, kind %d: first try %d, practised %d; near %d, middle %d, far %d\n", label,
                  town.character, scores.first_try, scores.practised, scores.only[JOB_NEAR],
                  scores.only[JOB_MIDDLE], scores.only[JOB_FAR]);
    return scores;
}

TEST(a_first_try_wins_bronze_and_practice_gold_and_no_one_reach_is_far_the_best)
{
    City *city = city_new(world_new(1841), 0);
    Scores scores = play_town(city, *world_home_town(city->world), "classic 1841");
    assert_int_equal(scores.first_medal, MEDAL_BRONZE);
    assert_int_equal(scores.medal, MEDAL_GOLD);
    for (int reach = 0; reach < JOB_REACH_COUNT; reach++)
        assert_between(scores.only[reach], 0.5 * scores.practised, 1.25 * scores.practised);
    city_free(city);
}

TEST(the_courier_scores_in_every_town)
{
    int seeds = g_getenv("RUN_SEEDS") ? (int)g_ascii_strtoll(g_getenv("RUN_SEEDS"), NULL, 10) : 0;
    int blanks = 0;
    for (int i = 0; i < MAX(1, seeds * LAND_COUNT); i++) {
        g_autofree char *label =
            g_strdup_printf("%s %d", LAND_NAMES[i % LAND_COUNT], 1 + i / LAND_COUNT);
        City *city = city_new(world_generate(i % LAND_COUNT, 1 + i / LAND_COUNT), 0);
        blanks += play_town(city, *world_home_town(city->world), label).practised == 0;
        const Town *towns = world_tile(city->world, (Vec2i){0, -1})->towns;
        blanks += towns && play_town(city, arrlast(towns), label).practised == 0;
        city_free(city);
    }
    g_auto(GStrv) paths = g_strsplit(g_getenv("RUN_TOWNS") ? g_getenv("RUN_TOWNS") : "", ":", 0);
    for (char **path = paths; *path; path++) {
        World *world = world_open(*path, (RealTownOptions){.add_rows = true}, NULL);
        assert_non_null(world);
        City *city = city_new(world, 0);
        g_autofree char *label = g_path_get_basename(*path);
        blanks += play_town(city, *world_home_town(world), label).practised == 0;
        city_free(city);
    }
    assert_int_equal(blanks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_first_try_wins_bronze_and_practice_gold_and_no_one_reach_is_far_the_best),
        cmocka_unit_test(the_courier_scores_in_every_town),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
