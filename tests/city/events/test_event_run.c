// The rules of timed events.
#include "city/events/discovery_judge.h"
#include "city/events/event_driving.h"
#include "racing/progress.h"

#define IDLE ((CityControls){0})

typedef struct {
    City *city;
    EventRun run;
} Attempt;

static void start_in(Attempt *attempt, const char *id)
{
    TownEvents town = home_events(attempt->city->world);
    event_run_start(&attempt->run, attempt->city, town_events_find(&town, id));
    town_events_free(&town);
    run_event_for(&attempt->run, attempt->city, RACE_COUNTDOWN, IDLE);
}

// Past its countdown.
static Attempt attempt_at(const char *id)
{
    Attempt attempt = {city_new(world_new(1841), 1)};
    start_in(&attempt, id);
    return attempt;
}

static void attempt_free(Attempt *attempt)
{
    event_run_stop(&attempt->run, attempt->city);
    city_free(attempt->city);
}

// As if by a short cut that took no time.
static void appear_at(Attempt *attempt, double distance)
{
    attempt->city->car =
        city_free_spot(attempt->city, course_pose(&attempt->run.contest.course, distance, 0), 0);
    run_event_for(&attempt->run, attempt->city, 0.05, IDLE);
}

static void appear_beyond(Attempt *attempt, int checkpoint)
{
    appear_at(attempt, attempt->run.contest.checkpoints[checkpoint].distance + 2);
}

static const LapProgress *progress_of(const Attempt *attempt)
{
    return &attempt->run.contest.cars->progress;
}

TEST(gates_count_only_in_order_but_by_any_way)
{
    Attempt attempt = attempt_at("0,0/sprint-1");
    int gates = (int)arrlen(attempt.run.contest.checkpoints);
    assert_between(gates, 8, 24);
    appear_beyond(&attempt, gates - 1);
    appear_beyond(&attempt, 1);
    assert_int_equal(progress_of(&attempt)->checkpoints, 0);
    for (int i = 0; i < gates; i++) {
        assert_int_equal(attempt.run.phase, EVENT_RUNNING);
        appear_beyond(&attempt, i);
    }
    assert_int_equal(attempt.run.phase, EVENT_FINISHED);
    assert_int_equal(attempt.run.medal, MEDAL_GOLD);
    assert_near(pose_track_duration(&attempt.run.contest.last_lap), attempt.run.seconds, 0);
    attempt_free(&attempt);
}

TEST(a_reset_goes_back_before_a_gate_that_was_missed)
{
    Attempt attempt = attempt_at("0,0/sprint-1");
    const Contest *contest = &attempt.run.contest;
    appear_at(&attempt, contest->checkpoints[0].distance + 60);
    assert_true(progress_of(&attempt)->missed);
    step_event(&attempt.run, attempt.city, (CityControls){.reset = true});
    assert_false(progress_of(&attempt)->missed);
    assert_int_equal(progress_of(&attempt)->checkpoints, 0);
    assert_between(course_nearest(&contest->course, attempt.city->car.pose.position).distance, 0,
                   contest->checkpoints[0].distance);
    attempt_free(&attempt);
}

TEST(a_reset_on_the_grid_gains_no_ground)
{
    const char *const ids[] = {"0,0/sprint-1", "0,0/circuit-1"};
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
        Attempt attempt = attempt_at(ids[i]);
        const RaceCar *player = attempt.run.contest.cars;
        double before = player->location.distance;
        step_event(&attempt.run, attempt.city, (CityControls){.reset = true});
        assert_true(attempt.city->teleported);
        assert_between(player->location.distance, before - 10, before + 0.1);
        assert_int_equal(player->position, attempt.run.contest.racers);
        attempt_free(&attempt);
    }
}

TEST(a_circuit_has_one_ghost_for_all_its_laps)
{
    Attempt attempt = attempt_at("0,0/circuit-1");
    const Contest *contest = &attempt.run.contest;
    assert_true(contest->laps > 1);
    for (int i = 0; i < contest->laps * arrlen(contest->checkpoints); i++)
        appear_beyond(&attempt, i % (int)arrlen(contest->checkpoints));
    assert_int_equal(attempt.run.phase, EVENT_FINISHED);
    assert_near(pose_track_duration(&contest->last_lap), attempt.run.seconds, 0);
    attempt_free(&attempt);
}

TEST(checkpoints_count_in_any_order_and_once_each)
{
    Attempt attempt = attempt_at("0,0/checkpoints-1");
    int count = (int)arrlen(attempt.run.contest.checkpoints);
    appear_beyond(&attempt, count - 1);
    appear_beyond(&attempt, count - 1);
    assert_int_equal(progress_of(&attempt)->checkpoints, 1);
    assert_true(progress_has_passed(&attempt.run.contest, attempt.run.contest.cars, count - 1));
    for (int i = count - 2; i >= 0; i--)
        appear_beyond(&attempt, i);
    assert_int_equal(attempt.run.phase, EVENT_FINISHED);
    attempt_free(&attempt);
}

TEST(the_clock_runs_out)
{
    Attempt attempt = attempt_at("0,0/checkpoints-1");
    attempt.run.time_limit = 1;
    run_event_for(&attempt.run, attempt.city, 2, IDLE);
    assert_int_equal(attempt.run.phase, EVENT_FAILED);
    assert_int_equal(attempt.run.failure, FAILURE_OUT_OF_TIME);
    assert_near(attempt.run.seconds, 1, TICK);
    attempt_free(&attempt);
}

TEST(the_police_box_in_a_player_who_stands_still)
{
    Attempt attempt = attempt_at("0,0/chase-1");
    run_event_for(&attempt.run, attempt.city, 15, IDLE);
    assert_int_equal(attempt.run.phase, EVENT_FAILED);
    assert_int_equal(attempt.run.failure, FAILURE_ARRESTED);
    assert_between(attempt.run.seconds, 4, 15);
    attempt_free(&attempt);
}

TEST(the_hideout_opens_only_once_the_police_have_lost_sight)
{
    Attempt attempt = attempt_at("0,0/chase-1");
    run_event_for(&attempt.run, attempt.city, 0.5, IDLE);
    appear_beyond(&attempt, 0);
    run_event_for(&attempt.run, attempt.city, POLICE_MEMORY - 1.5, IDLE);
    assert_int_equal(attempt.run.phase, EVENT_RUNNING);
    run_event_for(&attempt.run, attempt.city, 2, IDLE);
    assert_int_equal(attempt.run.phase, EVENT_FINISHED);
    list_each (car, attempt.city->traffic.cars)
        assert_false(car->state == TRAFFIC_DRIVEN || car->has_siren_on);
    attempt_free(&attempt);
}

// The sum of where every car is.
static double drive_and_sum(Attempt *attempt, Viewpoint eye)
{
    contest_engage_autopilot(&attempt->run.contest);
    run_event_for(&attempt->run, attempt->city, 20, (CityControls){.eye = eye});
    double sum = attempt->city->car.pose.position.x;
    list_each (car, attempt->city->traffic.cars)
        sum += car->car.pose.position.x + car->car.pose.position.z;
    assert_true(arrlen(attempt->city->traffic.cars) > 10);
    return sum;
}

TEST(nothing_in_it_depends_on_the_camera_the_settings_or_what_came_before)
{
    Attempt plain = attempt_at("0,0/sprint-1");
    double expected = drive_and_sum(&plain, (Viewpoint){0});

    Attempt other = {city_new(world_new(1841), 3)};
    city_set_weather(other.city, WEATHER_SNOW);
    crowd_set_hour(&other.city->crowd, 3);
    run_event_for(&other.run, other.city, 2, (CityControls){.car.throttle = 1});
    start_in(&other, "0,0/chase-1");
    start_in(&other, "0,0/sprint-1");
    assert_near(drive_and_sum(&other, (Viewpoint){{{300, 300}, 2}, 90, .field_of_view = 2}),
                expected, 0);

    event_run_retry(&plain.run, plain.city);
    run_event_for(&plain.run, plain.city, RACE_COUNTDOWN, IDLE);
    assert_near(drive_and_sum(&plain, (Viewpoint){0}), expected, 0);
    attempt_free(&plain);
    attempt_free(&other);
}

TEST(an_event_begins_with_the_player_at_the_wheel_and_no_rescue_due)
{
    City *city = city_new(world_new(1841), 0);
    city->is_assisted = true;
    city->ticks_pinched = 10 * TICKS_PER_SECOND;
    city_begin_event(city, (EventSetting){city->car.pose, city->car.y});
    city_step(city, IDLE);
    assert_false(city->is_assisted);
    assert_false(city->teleported);
    city_free(city);
}

TEST(the_tick_after_a_move_to_a_run_up_tells_of_it)
{
    City *city = city_new(world_new(1841), 0);
    TownEvents town = home_events(city->world);
    city_step(city, IDLE);
    discovery_stand_car(town_events_find(&town, "0,0/jump-1"), city);
    city_step(city, IDLE);
    assert_true(city->teleported);
    city_step(city, IDLE);
    assert_false(city->teleported);
    town_events_free(&town);
    city_free(city);
}

TEST(afterwards_the_traffic_is_the_players_own_again)
{
    Attempt attempt = {city_new(world_new(1841), 0)};
    start_in(&attempt, "0,0/sprint-1");
    assert_true(arrlen(attempt.city->traffic.cars) > 5);
    event_run_stop(&attempt.run, attempt.city);
    assert_int_equal(arrlen(attempt.city->traffic.cars), 0);
    assert_false(attempt.city->boost.is_limited);
    attempt_free(&attempt);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gates_count_only_in_order_but_by_any_way),
        cmocka_unit_test(a_reset_goes_back_before_a_gate_that_was_missed),
        cmocka_unit_test(a_reset_on_the_grid_gains_no_ground),
        cmocka_unit_test(a_circuit_has_one_ghost_for_all_its_laps),
        cmocka_unit_test(checkpoints_count_in_any_order_and_once_each),
        cmocka_unit_test(the_clock_runs_out),
        cmocka_unit_test(the_police_box_in_a_player_who_stands_still),
        cmocka_unit_test(the_hideout_opens_only_once_the_police_have_lost_sight),
        cmocka_unit_test(nothing_in_it_depends_on_the_camera_the_settings_or_what_came_before),
        cmocka_unit_test(an_event_begins_with_the_player_at_the_wheel_and_no_rescue_due),
        cmocka_unit_test(the_tick_after_a_move_to_a_run_up_tells_of_it),
        cmocka_unit_test(afterwards_the_traffic_is_the_players_own_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
