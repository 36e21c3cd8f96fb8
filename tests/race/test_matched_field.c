// The matched field, against computer drivers that stand in for players. MATCHED_SWEEP=1 tries
// every built-in track, and prints the figures that the driving reference gives.
#include "racing.h"
#include "racing/pace.h"
#include "racing/progress.h"

#define CLOSE 2.0    // seconds
#define RUN_IN 450.0 // metres
#define MISTAKE 3.0  // seconds on the brakes
#define BLUNDER 25.0 // seconds between one stand-in's mistakes

typedef struct {
    const char *name;
    RaceStrength strength, late_strength; // before the run-in, and in it
    bool blunders, crashes_late;
} StandIn;

static const StandIn PLAYERS[] = {
    {"easy", STRENGTH_EASY, STRENGTH_EASY},
    {"medium", STRENGTH_MEDIUM, STRENGTH_MEDIUM},
    {"hard", STRENGTH_HARD, STRENGTH_HARD},
    {"erratic", STRENGTH_MEDIUM, STRENGTH_MEDIUM, .blunders = true},
};

typedef struct {
    double close_share; // of the race's time, with a rival that close
    int position;
    double spread; // seconds from the first racer to the last
} Outcome;

static double nearest_gap(const Contest *contest)
{
    double nearest = INFINITY;
    for (int i = 1; i < contest->racers; i++)
        nearest = fmin(nearest, fabs(progress_gap(contest, contest->cars, &contest->cars[i])));
    return nearest;
}

static void drive_as(Race *race, RaceStrength strength, bool brakes)
{
    Contest *contest = &race->contest;
    contest->cars->strength = strength;
    AiSkill skill = pace_skill(contest, 0);
    skill.top_speed = brakes ? 1 : skill.top_speed;
    ai_driver_set_skill(contest->ai_drivers, skill);
    race_step(race, IDLE);
}

static Outcome race_as(const char *track, StandIn player, RaceStrength field)
{
    RaceDef def = RACE_DEF_DEFAULT;
    def.strength = field;
    def.autopilot = true;
    Race *race = race_on(track, def);
    const Contest *contest = &race->contest;
    double close = 0, late_time = 0;
    while (contest->phase == PHASE_RACING && contest_time(contest) < 600) {
        bool is_late = contest->cars->progress.distance > contest_finish(contest) - RUN_IN;
        late_time += is_late * TICK;
        drive_as(race, is_late ? player.late_strength : player.strength,
                 (player.blunders && fmod(contest_time(contest), BLUNDER) > BLUNDER - MISTAKE) ||
                     (player.crashes_late && is_late && late_time < 2 * MISTAKE));
        close += nearest_gap(contest) <= CLOSE ? TICK : 0;
    }
    assert_int_equal(contest->phase, PHASE_FINISHED);
    Outcome outcome = {close / contest_time(contest), contest->cars->position,
                       progress_gap(contest, contest_car_at_position(contest, 1),
                                    contest_car_at_position(contest, contest->racers))};
    race_free(race);
    return outcome;
}

static int track_count(void)
{
    return g_getenv("MATCHED_SWEEP") ? BUILTIN_TRACK_COUNT : 2;
}

static double mean_close_share(StandIn player, RaceStrength field)
{
    double sum = 0;
    for (int i = 0; i < track_count(); i++) {
        Outcome outcome = race_as(BUILTIN_TRACKS[i].name, player, field);
        print_message("# %-8s %-8s %-11s %3.0f%% close, position %d, spread %.1f s\n",
                      race_strength_name(field), player.name, BUILTIN_TRACKS[i].name,
                      100 * outcome.close_share, outcome.position, outcome.spread);
        sum += outcome.close_share;
    }
    print_message("# mean %.0f%%\n", 100 * sum / track_count());
    return sum / track_count();
}

TEST(a_player_of_any_skill_usually_has_a_rival_within_two_seconds)
{
    for (size_t i = 0; i < G_N_ELEMENTS(PLAYERS); i++) {
        assert_between(mean_close_share(PLAYERS[i], STRENGTH_MATCHED),
                       PLAYERS[i].blunders ? 0.6 : 0.85, 1.001);
        if (g_getenv("MATCHED_SWEEP"))
            mean_close_share(PLAYERS[i], STRENGTH_MIXED);
    }
}

TEST(a_strong_finish_wins_and_a_late_crash_loses)
{
    int wins = 0;
    for (int i = 0; i < BUILTIN_TRACK_COUNT; i++) {
        const char *track = BUILTIN_TRACKS[i].name;
        StandIn improves = {"", STRENGTH_MEDIUM, STRENGTH_HARD};
        StandIn crashes = {"", STRENGTH_MEDIUM, STRENGTH_MEDIUM, .crashes_late = true};
        wins += race_as(track, improves, STRENGTH_MATCHED).position == 1;
        assert_between(race_as(track, crashes, STRENGTH_MATCHED).position, 4, 6);
    }
    print_message("# %d wins in %d\n", wins, BUILTIN_TRACK_COUNT);
    assert_true(2 * wins > BUILTIN_TRACK_COUNT); // there may be no room to pass
}

TEST(rivals_do_not_wait_for_a_player_who_has_stopped)
{
    Race *race = race_on("speedway", RACE_DEF_DEFAULT);
    run_for(race, 20, IDLE);
    for (int i = 1; i < race->contest.racers; i++)
        assert_between(car_speed(&race->contest.cars[i].car), 30, 56);
    race_free(race);
}

TEST(a_gap_is_the_time_since_the_car_ahead_was_at_the_same_place)
{
    Race *race = race_on(
        "kidney", (RaceDef){.laps = 2, .rivals = 1, .strength = STRENGTH_EASY, .autopilot = true});
    const Contest *contest = &race->contest;
    const RaceCar *player = contest->cars, *red = player + 1;
    const double place = 1.2 * contest->course.length + 7; // between two marks, on the second lap
    double passed = 0;
    while (red->progress.distance < place) {
        race_step(race, IDLE);
        passed += player->progress.distance < place ? TICK : 0;
    }
    double expected = contest_time(contest) - passed;
    assert_between(expected, 5, 60);
    assert_between(progress_gap(contest, player, red), expected - 0.05, expected + 0.05);
    assert_true(progress_gap(contest, red, player) == -progress_gap(contest, player, red));
    while (!red->progress.finished)
        race_step(race, IDLE);
    assert_true(progress_gap(contest, player, red) ==
                red->progress.finish_time - player->progress.finish_time);
    race_free(race);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_of_any_skill_usually_has_a_rival_within_two_seconds),
        cmocka_unit_test(a_strong_finish_wins_and_a_late_crash_loses),
        cmocka_unit_test(rivals_do_not_wait_for_a_player_who_has_stopped),
        cmocka_unit_test(a_gap_is_the_time_since_the_car_ahead_was_at_the_same_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
