#include "city/bunny_run/bunny_run.h"

#include "city/stunts.h"
#include "playing.h"
#include "testing.h"

// Returns how many such events there were.
static int play(City *city, BunnyRun *run, CityControls controls, double seconds, RunEventKind kind)
{
    int count = 0;
    for (long tick = lround(seconds / TICK); tick > 0; tick--) {
        city_step(city, controls);
        stunts_step(city, &(Litter){0});
        bunny_run_step(run, city);
        list_each (event, run->events)
            count += event->kind == kind;
    }
    return count;
}

static void start_and_wait_for_go(BunnyRun *run, City *city)
{
    start_run(run, city);
    assert_int_equal(play(city, run, (CityControls){0}, RUN_COUNTDOWN_TIME + TICK, RUN_EVENT_COUNT),
                     3);
    assert_int_equal(run->phase, RUN_SEEKING);
}

static void clean_up(City *city, BunnyRun *run)
{
    bunny_run_stop(run, city);
    city_free(city);
}

TEST(the_controls_alone_take_a_bunny_home_through_traffic)
{
    for (uint64_t seed = 1841; seed < 1844; seed++) {
        City *city = city_new(world_new(seed), 1);
        BunnyRun run = {0};
        play_run(COURIER_PRACTISED, city, &run, 1);
        assert_int_equal(run.phase, RUN_ALIGHTING);
        assert_int_equal(run.events->kind, RUN_EVENT_DELIVERED);
        assert_int_equal(run.events->amount, run.score - run.banked);
        assert_true(run.score > run.banked);
        assert_between(vec2_distance(city->car.pose.position, run.job.burrow.position), 0,
                       RUN_STOP_RADIUS);
        clean_up(city, &run);
    }
}

TEST(a_run_is_the_same_whatever_came_before_it)
{
    City *fresh = city_new(world_new(7), 1), *used = city_new(world_new(7), 1);
    BunnyRun first = {0}, second = {0};
    start_and_wait_for_go(&second, used);
    city_start_autopilot(used);
    assert_int_equal(play(used, &second, (CityControls){0}, 5, RUN_EVENT_OVER), 1);
    play_run(COURIER_PRACTISED, fresh, &first, 1);
    play_run(COURIER_PRACTISED, used, &second, 1);
    assert_int_equal(second.deliveries, 1);
    assert_int_equal(second.score, first.score);
    assert_near(second.clock, first.clock, 0);
    clean_up(fresh, &first);
    clean_up(used, &second);
}

TEST(an_idle_run_warns_and_then_ends_with_nothing)
{
    City *city = city_new(world_new(3), 0);
    BunnyRun run = {0};
    start_and_wait_for_go(&run, city);
    assert_int_equal(play(city, &run, (CityControls){0}, run.clock + 1, RUN_EVENT_CLOCK_LOW),
                     RUN_LOW_CLOCK);
    Vec2 goal;
    assert_int_equal(run.phase, RUN_OVER);
    assert_int_equal(run.score, 0);
    assert_false(bunny_run_goal(&run, &goal));
    clean_up(city, &run);
}

TEST(a_bunny_boards_only_a_car_that_stops)
{
    City *city = city_new(world_new(3), 0);
    BunnyRun run = {0};
    start_and_wait_for_go(&run, city);
    assert_int_equal(play(city, &run, (CityControls){.car.throttle = 1}, 10, RUN_EVENT_BOARDED), 0);
    Job chosen = run.offers[JOB_FAR];
    double clock = run.clock;
    city_place_car(city, (Pose){pose_point(chosen.bunny, 5, 0), 0});
    assert_int_equal(play(city, &run, (CityControls){0}, 1, RUN_EVENT_BOARDED), 1);
    assert_int_equal(run.phase, RUN_CARRYING);
    assert_int_equal(run.job.fare, chosen.fare);
    assert_near(run.clock, clock - 1 + chosen.seconds, 0.01);
    clean_up(city, &run);
}

TEST(a_delivery_banks_the_combo_and_the_run_limits_boost)
{
    City *city = city_new(world_new(3), 0);
    BunnyRun run = {0};
    start_and_wait_for_go(&run, city);
    city->combo.points[FEAT_DRIFT] = 70;
    city->combo.links = 1;
    for (int stop = 0; stop < 2; stop++) {
        city_place_car(city, stop == 0 ? run.offers->bunny : run.job.burrow);
        play(city, &run, (CityControls){0}, 1, RUN_EVENT_DELIVERED);
    }
    assert_int_equal(run.banked, 70);
    assert_int_equal(combo_value(&city->combo), 0);

    assert_true(city->boost.is_limited && city->combo.is_rationed);
    bunny_run_stop(&run, city);
    assert_false(city->boost.is_limited || city->combo.is_rationed);
    clean_up(city, &run);
}

TEST(the_autopilot_ends_a_run)
{
    City *city = city_new(world_new(3), 0);
    BunnyRun run = {0};
    start_and_wait_for_go(&run, city);
    city_start_autopilot(city);
    assert_int_equal(play(city, &run, (CityControls){0}, 1, RUN_EVENT_OVER), 1);
    assert_int_equal(run.ending, RUN_ASSISTED);
    clean_up(city, &run);
}

TEST(a_run_that_is_given_up_ends_with_its_score)
{
    City *city = city_new(world_new(3), 0);
    BunnyRun run = {0};
    start_and_wait_for_go(&run, city);
    run.score = 250;
    bunny_run_give_up(&run);
    assert_int_equal(play(city, &run, (CityControls){0}, 1, RUN_EVENT_OVER), 1);
    assert_true(run.phase == RUN_OVER && run.ending == RUN_GIVEN_UP && run.score == 250);
    clean_up(city, &run);
}

TEST(only_ground_gained_on_the_goal_pays_for_feats)
{
    City *city = city_new(world_new(3), 0);
    BunnyRun run = {0};
    start_and_wait_for_go(&run, city);
    Pose start = city->car.pose;
    play(city, &run, (CityControls){.car.throttle = 1}, 3, RUN_EVENT_BANKED);
    assert_near(city->combo.credit, 2 * vec2_distance(city->car.pose.position, start.position), 8);
    city->combo.credit = 0;
    city_place_car(city, start);
    play(city, &run, (CityControls){.car.throttle = 1}, 2.5, RUN_EVENT_BANKED);
    assert_near(city->combo.credit, 0, 0);
    clean_up(city, &run);
}

TEST(every_town_has_a_run_of_its_own_whose_further_burrows_pay_more)
{
    City *city = city_new(world_new(1841), 0);
    Town *towns = NULL;
    world_find_towns(city->world, aabb_around((Vec2){0}, 2200), &towns);
    BunnyRun run = {0};
    list_each (town, towns) {
        start_run_in(town, &run, city);
        assert_near(aabb_distance(town->bounds, city->car.pose.position), 0, 0);
        for (const Job *job = run.offers; job < run.offers + JOB_REACH_COUNT; job++) {
            assert_between(aabb_distance(town->bounds, job->burrow.position), 0, 30);
            assert_true(job == run.offers || job->fare > job[-1].fare);
        }
    }
    arrfree(towns);
    clean_up(city, &run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_controls_alone_take_a_bunny_home_through_traffic),
        cmocka_unit_test(a_run_is_the_same_whatever_came_before_it),
        cmocka_unit_test(an_idle_run_warns_and_then_ends_with_nothing),
        cmocka_unit_test(a_bunny_boards_only_a_car_that_stops),
        cmocka_unit_test(a_delivery_banks_the_combo_and_the_run_limits_boost),
        cmocka_unit_test(every_town_has_a_run_of_its_own_whose_further_burrows_pay_more),
        cmocka_unit_test(the_autopilot_ends_a_run),
        cmocka_unit_test(a_run_that_is_given_up_ends_with_its_score),
        cmocka_unit_test(only_ground_gained_on_the_goal_pays_for_feats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
