#include "race/flying_lap.h"
#include "race/forecast.h"
#include "racing.h"
#include "racing/medals.h"

static const RaceDef ALONE = {.laps = 1};

TEST(the_countdown_beats_three_times_and_holds_the_cars_and_the_clock)
{
    Race *race = race_on("kidney", RACE_DEF_DEFAULT);
    race_restart(race);
    int beats = 0, ticks = 0;
    for (; count_events(race, RACE_EVENT_GO) == 0; ticks++) {
        race_step(race, (RaceControls){{.throttle = 1}});
        beats += count_events(race, RACE_EVENT_COUNTDOWN);
    }
    assert_int_equal(beats, 3);
    assert_int_equal(ticks, RACE_COUNTDOWN * TICKS_PER_SECOND);
    assert_near(contest_time(&race->contest) + car_speed(&race->contest.cars[0].car), 0, 0);
    assert_int_equal(race->contest.cars[0].position, race->contest.racers);
    race_free(race);
}

TEST(laps_add_up_to_the_finish_and_the_ghost_runs_from_line_to_line)
{
    Race *race = race_on("eight", (RaceDef){.laps = 2, .autopilot = true});
    const LapProgress *progress = &race->contest.cars[0].progress;
    int splits = 0;
    double total = 0;
    while (race->contest.phase == PHASE_RACING && contest_time(&race->contest) < 200) {
        race_step(race, IDLE);
        splits += count_events(race, RACE_EVENT_SPLIT);
        total += count_events(race, RACE_EVENT_LAP) * progress->last.time;
    }
    assert_int_equal(count_events(race, RACE_EVENT_FINISH), 1);
    assert_int_equal(splits, 2 * (RACE_SECTORS - 1));
    assert_near(total, progress->finish_time, 1e-9);
    assert_near(progress->best.time, fmin(progress->last.time, total - progress->last.time), 1e-9);
    assert_between(contest_time(&race->contest) - progress->finish_time, 1e-9, TICK);

    double lap = progress->last.time;
    assert_near(pose_track_duration(&race->contest.last_lap), lap, 1e-9);
    assert_near(arrlen(race->contest.last_lap.poses), lap * RACE_GHOST_RATE, 3);
    for (int end = 0; end <= 1; end++) {
        Vec2 position = pose_track_at(&race->contest.last_lap, end * lap).pose.position;
        assert_near(course_follow(&race->contest.course, position, 0, 5).distance, 0, 0.05);
    }
    assert_true(race->contest.last_lap_assisted);
    MedalTargets medals = medal_times(flying_lap_time(&race->contest));
    assert_between(medals.needs[MEDAL_GOLD], lap, 1.1 * lap);
    assert_between(medals.needs[MEDAL_SILVER], medals.needs[MEDAL_GOLD] + 1,
                   medals.needs[MEDAL_BRONZE] - 1);
    race_free(race);
}

// Drives to a third of the way round, then straight across the grass to two thirds.
static Race *race_after_short_cut(void)
{
    Race *race = race_on("speedway", ALONE);
    const RaceCar *player = &race->contest.cars[0];
    while (player->location.distance < race->contest.course.length / 3 &&
           contest_time(&race->contest) < 60)
        race_step(race, keys_along(race, 25));
    assert_false(player->progress.missed);
    put_player(race, player->location.distance, 0, 0);
    Vec2 from = player->car.pose.position;
    Pose to = course_pose(&race->contest.course, race->contest.course.length * 2 / 3, 0);
    // Carried, since trees stand in the way.
    for (int i = 1; i <= 1000; i++) {
        race->contest.cars[0].car.pose =
            (Pose){vec2_lerp(from, to.position, i / 1000.0), to.heading};
        race_step(race, IDLE);
    }
    assert_true(player->progress.missed);
    return race;
}

TEST(a_short_cut_earns_no_lap_until_the_car_has_come_round_again)
{
    Race *race = race_after_short_cut();
    const RaceCar *player = &race->contest.cars[0];
    Vec2 line = course_at(&race->contest.course, 30).position;
    while (vec2_distance(player->car.pose.position, line) > 5 && contest_time(&race->contest) < 100)
        race_step(race, keys_along(race, 25));
    assert_between(contest_time(&race->contest), 0, 99);
    assert_true(player->progress.missed);
    assert_false(player->progress.finished);

    while (!player->progress.finished && contest_time(&race->contest) < 200)
        race_step(race, keys_along(race, 25));
    assert_between(player->progress.finish_time, 1.5 * race->contest.course.length / 25, 200);
    race_free(race);
}

TEST(a_reset_returns_to_just_before_the_missed_checkpoint)
{
    Race *race = race_after_short_cut();
    const RaceCar *player = &race->contest.cars[0];
    LapProgress before = player->progress;
    race_step(race, (RaceControls){.reset = true});
    assert_true(player->teleported && player->location.on_road && !player->progress.missed);
    assert_between(player->location.distance, before.distance - 10, before.distance);
    assert_between(vec2_distance(player->car.pose.position, before.checkpoint.position), 0, 10);
    assert_int_equal(player->resets, 1);
    run_for(race, 1.5, (RaceControls){{.throttle = 1}});
    assert_true(player->progress.checkpoints > before.checkpoints);
    race_free(race);
}

TEST(a_reset_in_the_pack_lands_clear_and_gains_no_ground)
{
    Race *race = race_on("kidney", (RaceDef){.laps = 1, .rivals = 7});
    put_player(race, -12, 9, 0);
    race_step(race, (RaceControls){.reset = true});
    assert_between(race->contest.cars[0].location.distance, -100, -12);
    for (int i = 1; i < race->contest.racers; i++)
        assert_between(vec2_distance(race->contest.cars[0].car.pose.position,
                                     race->contest.cars[i].car.pose.position),
                       5, 99);
    race_free(race);
}

TEST(the_wrong_way_is_announced_at_once_and_recrossing_the_line_earns_nothing)
{
    Race *race = race_on("kidney", ALONE);
    put_player(race, 3, 0, 0);
    race->contest.cars[0].car.pose.heading += M_PI;
    run_for(race, 0.3, (RaceControls){{.throttle = 1}});
    assert_true(race->contest.cars[0].progress.wrong_way);
    run_for(race, 1.5, (RaceControls){{.throttle = 1}});
    race_step(race, (RaceControls){.reset = true});
    run_for(race, 2.5, (RaceControls){{.throttle = 1}});
    assert_between(race->contest.cars[0].location.distance, 0, 50);
    assert_false(race->contest.cars[0].progress.wrong_way ||
                 race->contest.cars[0].progress.finished);
    race_free(race);
}

TEST(a_forecast_and_a_restart_both_give_the_same_race_again)
{
    Race *race =
        race_on("kidney", (RaceDef){.laps = 1, .rivals = 3, .traffic = 1, .autopilot = true});
    run_for(race, 10, IDLE);
    RaceForecast *forecast = race_forecast_new(race);
    race_forecast_advance(forecast, TICKS_PER_SECOND);
    assert_near(contest_time(&forecast->race.contest), 11, 1e-9);
    assert_false(race_forecast_is_settled(forecast));
    race_forecast_advance(forecast, 600 * TICKS_PER_SECOND);
    assert_true(race_forecast_is_settled(forecast));
    assert_near(contest_time(&race->contest), 10, 1e-9);
    for (int run = 0; run < 2; run++) {
        race_run_to_end(race);
        for (int i = 0; i < race->contest.racers; i++) {
            const RaceCar *car = contest_car_at_position(&race->contest, i + 1);
            assert_true(car->progress.finished);
            const RaceCar *foreseen = contest_car_at_position(&forecast->race.contest, i + 1);
            assert_string_equal(car->name, foreseen->name);
            assert_near(car->progress.finish_time, foreseen->progress.finish_time, 0);
        }
        race_restart(race);
    }
    race_forecast_free(forecast);
    race_free(race);
}

TEST(the_autopilot_lets_go_at_the_first_touch)
{
    Race *race = race_on("kidney", (RaceDef){.laps = 1, .autopilot = true});
    run_for(race, 1, IDLE);
    double speed = car_speed(&race->contest.cars[0].car);
    assert_between(speed, 5, 20);
    race_step(race, (RaceControls){{.steering = 0.1}});
    run_for(race, 1, IDLE);
    assert_between(car_speed(&race->contest.cars[0].car), 0, speed);
    race_free(race);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_countdown_beats_three_times_and_holds_the_cars_and_the_clock),
        cmocka_unit_test(laps_add_up_to_the_finish_and_the_ghost_runs_from_line_to_line),
        cmocka_unit_test(a_short_cut_earns_no_lap_until_the_car_has_come_round_again),
        cmocka_unit_test(a_reset_returns_to_just_before_the_missed_checkpoint),
        cmocka_unit_test(a_reset_in_the_pack_lands_clear_and_gains_no_ground),
        cmocka_unit_test(the_wrong_way_is_announced_at_once_and_recrossing_the_line_earns_nothing),
        cmocka_unit_test(a_forecast_and_a_restart_both_give_the_same_race_again),
        cmocka_unit_test(the_autopilot_lets_go_at_the_first_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
