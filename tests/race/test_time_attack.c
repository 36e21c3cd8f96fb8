#include "race/flying_lap.h"
#include "race/forecast.h"
#include "racing.h"
#include "racing/ghost_pace.h"

static const RaceDef TIME_ATTACK = {RULES_TIME_ATTACK, .laps = 2, .rivals = 5, .traffic = 1,
                                    .autopilot = true};

static void run_to_lap_end(Race *race)
{
    do
        race_step(race, IDLE);
    while (count_events(race, RACE_EVENT_LAP) == 0 && contest_time(&race->contest) < 300);
}

TEST(the_car_rolls_smoothly_to_the_line_whatever_is_pressed)
{
    Race *race = race_on("kidney", TIME_ATTACK);
    race_restart(race);
    const RaceCar *player = race->contest.cars;
    assert_int_equal(arrlen(race->contest.cars), 1);
    while (contest_time(&race->contest) < 0.1) {
        Vec2 before = player->car.pose.position;
        race_step(race, (RaceControls){{.throttle = -1, .steering = 1}});
        assert_between(vec2_distance(before, player->car.pose.position) / TICK, 15, 60);
        if (race->contest.ticks == 1)
            assert_between(player->location.distance, -0.2, 0.6);
    }
    race_free(race);
}

TEST(the_first_lap_is_as_quick_as_a_flying_one)
{
    for (int i = 0; i < BUILTIN_TRACK_COUNT; i++) {
        Race *race = race_on(BUILTIN_TRACKS[i].name, TIME_ATTACK);
        const LapProgress *progress = &race->contest.cars->progress;
        run_to_lap_end(race);
        double first = progress->last.time;
        run_to_lap_end(race);
        assert_between(first - progress->last.time, -0.1, 0.1);
        assert_between(first / flying_lap_time(&race->contest), 0.99, 1.01);
        race_free(race);
    }
}

// The ghost of a standing start begins behind the line, and `eight` crosses itself.
TEST(the_gap_to_a_ghost_grows_to_the_difference_in_lap_times)
{
    Race *slow = race_on("eight", (RaceDef){.laps = 1, .rivals = 3, .autopilot = true});
    Race *quick = race_on("eight", TIME_ATTACK);
    race_run_to_end(slow);
    GhostPace pace = ghost_pace_new(&quick->contest, &slow->contest.last_lap);
    const LapProgress *progress = &quick->contest.cars->progress;
    double gap = NAN;
    for (run_for(quick, 1, IDLE); progress->lap == 1; race_step(quick, IDLE)) {
        double now = ghost_pace_gap(&pace, &quick->contest);
        assert_true(now < 0 && !(fabs(now - gap) > 0.05));
        gap = now;
    }
    assert_between(gap - (progress->last.time - slow->contest.cars->progress.last.time), -0.05,
                   0.05);
    ghost_pace_free(&pace);
    race_free(slow);
    race_free(quick);
}

TEST(a_track_too_small_to_drive_still_starts)
{
    Track track = track_oval();
    list_each (vertex, track.vertices)
        *vertex = (TrackVertex){vec2_scale(vertex->position, 0.005), TRACK_MIN_WIDTH};
    Race *race = race_new(&track, TIME_ATTACK);
    run_for(race, RACE_COUNTDOWN + 1, IDLE);
    assert_true(race->contest.phase != PHASE_COUNTDOWN);
    race_free(race);
    track_free(&track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_car_rolls_smoothly_to_the_line_whatever_is_pressed),
        cmocka_unit_test(the_first_lap_is_as_quick_as_a_flying_one),
        cmocka_unit_test(the_gap_to_a_ghost_grows_to_the_difference_in_lap_times),
        cmocka_unit_test(a_track_too_small_to_drive_still_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
