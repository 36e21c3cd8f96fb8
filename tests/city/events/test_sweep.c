// The computer drives timed events through traffic. The short form takes one race in each land.
// EVENT_SEEDS=20 drives every event of the home town on so many seeds, from EVENT_FIRST_SEED, and
// EVENT_TOWNS those of real towns, whose paths it separates by colons. Both list each result.
// EVENT_AWAY=1 takes another town near home, and EVENT_VEHICLE a place in the garage.
#include "city/events/event_driving.h"

#define STRAGGLING 90 // seconds after the player by which every rival is in

// A chase is a matter of luck as well, so it only has to have a way to the hideout.
static bool is_won(City *city, const TownEvent *event, const char *label)
{
    EventRun run = {0};
    event_run_start(&run, city, event);
    let_computer_drive(&run, city);
    const Contest *contest = &run.contest;
    const RaceCar *last;
    while (last = contest_car_at_position(contest, contest->racers),
           !last->progress.finished && last != contest->cars && run.phase_time < STRAGGLING)
        step_event(&run, city, (CityControls){0});
    bool won = run.test_drive.finished &&
               (event->kind == EVENT_CHASE || (run.medal != MEDAL_NONE && last->progress.finished));
    if (!won || g_getenv("EVENT_SEEDS"))
        print_message(
            "# %s %s %s: test %.1f resets %d time %.1f resets %d %s place %d last %.1f '%s'\n",
            won ? "won" : "LOST", label, event->id, run.test_drive.seconds, run.test_drive.resets,
            run.seconds, contest->cars->resets,
            run.phase == EVENT_FAILED ? "failed"
            : run.medal               ? MEDAL_NAMES[run.medal]
                                      : "none",
            contest->cars->position, last->progress.finish_time, event->name);
    event_run_stop(&run, city);
    return won;
}

// `only` is the index of the one event to drive, or -1 for all. Returns how many were lost.
static int sweep(World *world, const char *label, int least, int only)
{
    City *city = city_new(world, 1);
    city_set_vehicle(city, (VehicleChoice){GARAGE[setting("EVENT_VEHICLE", 0)]});
    TownEvents town = {.town = *world_home_town(world)};
    if (setting("EVENT_AWAY", 0)) {
        Town *towns = NULL;
        world_find_towns(world, aabb_around(town.town.centre, 2200), &towns);
        g_assert(towns);
        ptrdiff_t pick = (ptrdiff_t)(city->seed % arrlenu(towns));
        town.town = towns[(pick + world_is_home_town(world, &towns[pick])) % arrlen(towns)];
        least = 2;
        arrfree(towns);
    }
    town_events_complete(&town, world);
    int timed = 0, lost = 0;
    list_each (event, town.events) {
        if (event_is_timed(event->kind) && (only < 0 || only == timed))
            lost += !is_won(city, event, label);
        timed += event_is_timed(event->kind);
    }
    if (timed < least)
        print_message("# LOST %s: only %d timed events\n", label, timed);
    town_events_free(&town);
    city_free(city);
    return lost + (timed < least);
}

TEST(the_computer_wins_a_medal_and_the_rivals_finish_in_every_land)
{
    int lost = 0, first = setting("EVENT_FIRST_SEED", 1);
    for (int seed = first; seed < first + setting("EVENT_SEEDS", 1); seed++) {
        for (Land land = 0; land < LAND_COUNT; land++) {
            g_autofree char *label = g_strdup_printf("%s %d", LAND_NAMES[land], seed);
            lost += sweep(world_generate(land, seed), label, 8,
                          g_getenv("EVENT_SEEDS") ? -1 : 2 * (int)land);
        }
    }
    g_auto(GStrv) paths =
        g_strsplit(g_getenv("EVENT_TOWNS") ? g_getenv("EVENT_TOWNS") : "", ":", 0);
    for (char **path = paths; *path; path++) {
        World *world = world_open(*path, (RealTownOptions){.add_rows = true}, NULL);
        assert_non_null(world);
        g_autofree char *label = g_path_get_basename(*path);
        lost += sweep(world, label, 8, -1);
    }
    assert_int_equal(lost, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_computer_wins_a_medal_and_the_rivals_finish_in_every_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
