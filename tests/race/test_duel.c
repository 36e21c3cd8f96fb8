#include "racing.h"

// With Red well under way, and the player out of its way so far.
static Race *duel_under_way(void)
{
    Race *race = race_on("speedway", (RaceDef){.rules = RULES_DUEL, .laps = 1});
    run_for(race, 3, IDLE);
    return race;
}

static void put_by_red(Race *race, double ahead, double right, double speed)
{
    const RaceCar *red = &race->contest.cars[1];
    put_player(race, red->location.distance + ahead, red->location.offset + right, 0);
    race->contest.cars[0].car =
        (Car){{pose_point(red->car.pose, ahead, right), red->car.pose.heading},
              vec2_scale(vec2_from_heading(red->car.pose.heading), speed)};
}

// Returns the player's speed afterwards, less Red's.
static double bounce(double ahead, double closing)
{
    Race *race = duel_under_way(), *undisturbed = duel_under_way();
    const RaceCar *player = &race->contest.cars[0], *red = &race->contest.cars[1];
    put_by_red(race, ahead, 0, car_speed(&red->car) - copysign(closing, ahead));
    race_step(race, IDLE);
    race_step(undisturbed, IDLE);
    assert_int_equal(count_events(race, RACE_EVENT_CONTACT), 1);
    assert_near(vec2_distance(red->car.velocity, undisturbed->contest.cars[1].car.velocity), 0, 0);
    assert_near(
        vec2_distance(red->car.pose.position, undisturbed->contest.cars[1].car.pose.position), 0,
        0);
    assert_int_equal(player->knockback, KNOCKBACK_SLIDING);
    double relative = car_speed(&player->car) - car_speed(&red->car);
    race_free(race);
    race_free(undisturbed);
    return relative;
}

TEST(running_into_red_bounces_the_player_back_and_leaves_red_unmoved)
{
    assert_near(bounce(-4.42, 25), -25, 0.3);
}

TEST(being_rammed_bounces_the_player_forwards_and_leaves_red_unmoved)
{
    assert_near(bounce(4.42, 10), 10, 0.3);
}

TEST(a_knocked_car_slides_to_rest_and_stalls_whatever_the_controls)
{
    Race *race = duel_under_way();
    const RaceCar *player = &race->contest.cars[0];
    put_by_red(race, -4.42, 0, 55);
    race_step(race, IDLE);
    assert_between(car_speed(&player->car), -30, -5);

    const RaceControls frantic = {{.throttle = 1, .steering = 1, .boost = true}, .reset = true};
    double heading = player->car.pose.heading;
    while (player->knockback == KNOCKBACK_SLIDING) {
        double speed = vec2_length(player->car.velocity);
        race_step(race, frantic);
        assert_true(vec2_length(player->car.velocity) < speed);
    }
    double stalled_at = contest_time(&race->contest);
    while (player->knockback == KNOCKBACK_STALLED) {
        race_step(race, frantic);
        assert_near(vec2_length(player->car.velocity), 0, 0);
    }
    assert_between(contest_time(&race->contest) - stalled_at, 0.5, 2);
    assert_near(player->car.pose.heading, heading, 1e-9);
    run_for(race, 0.5, (RaceControls){{.throttle = 1}});
    assert_between(car_speed(&player->car), 1, 10);
    race_free(race);
}

TEST(there_is_room_to_pass_close_alongside)
{
    Race *race = duel_under_way();
    put_by_red(race, 0, -2.2, car_speed(&race->contest.cars[1].car));
    race_step(race, IDLE);
    assert_int_equal(race->contest.cars[0].knockback, KNOCKBACK_NONE);
    race_free(race);
}

static void assert_winner_at(double speed, const char *winner)
{
    Race *race =
        race_on("speedway", (RaceDef){.rules = RULES_DUEL, .laps = 1, .strength = STRENGTH_EASY});
    put_player(race, 2, 0, 0);
    while (race->contest.phase == PHASE_RACING && contest_time(&race->contest) < 200)
        race_step(race, keys_along(race, speed));
    assert_int_equal(race->contest.phase, PHASE_FINISHED);
    assert_string_equal(contest_car_at_position(&race->contest, 1)->name, winner);
    race_free(race);
}

TEST(either_car_can_win)
{
    assert_winner_at(33, "player");
    assert_winner_at(20, "Red");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_into_red_bounces_the_player_back_and_leaves_red_unmoved),
        cmocka_unit_test(being_rammed_bounces_the_player_forwards_and_leaves_red_unmoved),
        cmocka_unit_test(a_knocked_car_slides_to_rest_and_stalls_whatever_the_controls),
        cmocka_unit_test(there_is_room_to_pass_close_alongside),
        cmocka_unit_test(either_car_can_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
