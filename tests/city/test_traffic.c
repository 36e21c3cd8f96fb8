#include <glib.h>

#include "streets.h"
#include "traffic/spawner.h"

static TrafficCar *find_car(City *city, int id)
{
    list_each (car, city->traffic.cars)
        if (car->id == id)
            return car;
    return NULL;
}

// Leaves one car alone with the player, stopped from being replaced.
static TrafficCar *keep_only(City *city, const TrafficCar *car)
{
    TrafficCar chosen = *car;
    ptrdiff_t index = car - city->traffic.cars;
    arrdelswap(city->traffic.cars, index);
    spawner_clear(&city->traffic);
    arrput(city->traffic.cars, chosen);
    city->traffic.density = 0;
    list_clear(city->crowd.parties);
    list_clear(city->crowd.crossings);
    return city->traffic.cars;
}

// Keeps only a car that is near the start of its lane.
static TrafficCar *single_out(City *city, VehicleKind kind)
{
    for (ptrdiff_t i = arrlen(city->traffic.cars) - 1; i >= 0; i--) {
        const TrafficCar *car = &city->traffic.cars[i];
        if (car->kind == kind && motorist_to_stop_line(&car->motorist) > 50 &&
            vec2_distance(car->car.pose.position, city->car.pose.position) < 400)
            return keep_only(city, car);
    }
    fail_msg("No car suits");
    return NULL;
}

static void throw_player(City *city, Pose pose, double speed)
{
    city->car = (Car){.pose = pose, .velocity = vec2_scale(vec2_from_heading(pose.heading), speed)};
}

static void wait_for_a_hit(City *city)
{
    for (int tick = 0; tick < TICKS_PER_SECOND && city->hit_car_id == NO_CAR; tick++)
        city_step(city, (CityControls){0});
    assert_true(city->hit_car_id != NO_CAR && city->impact.hit);
}

TEST(density_scales_the_traffic_and_the_country_is_quiet)
{
    City *none = city_new(world_new(5), 0), *usual = city_new(world_new(5), 1),
         *twice = city_new(world_new(5), 2);
    idle(none, 1);
    assert_int_equal(arrlen(none->traffic.cars), 0);
    double downtown = (double)arrlen(usual->traffic.cars);
    assert_between((double)arrlen(twice->traffic.cars), 1.6 * downtown, 2.1 * downtown);
    city_place_car(usual, (Pose){{0, -960}});
    assert_between((double)arrlen(usual->traffic.cars), 2, downtown / 4);
    city_free(none);
    city_free(usual);
    city_free(twice);
}

TEST(a_restart_replays_a_new_city_exactly)
{
    City *used = city_new(world_new(3), 1), *fresh = city_new(world_new(3), 1);
    city_start_autopilot(used);
    idle(used, 7);
    city_restart(used);
    idle(used, 4);
    idle(fresh, 4);
    assert_int_equal(arrlen(used->traffic.cars), arrlen(fresh->traffic.cars));
    list_each (car, fresh->traffic.cars)
        assert_memory_equal(&find_car(used, car->id)->car.pose, &car->car.pose, sizeof(Pose));
    city_free(used);
    city_free(fresh);
}

TEST(downtown_shows_ten_moving_cars)
{
    int looks = 0, lively = 0, total = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        City *city = city_new(world_new(seed), 1);
        city_start_autopilot(city);
        while (city_time(city) < 60 && vec2_length(city->car.pose.position) < 350) {
            int moving = 0;
            list_each (car, city->traffic.cars)
                moving += car_speed(&car->car) > 1 &&
                          is_seen(city, chase_eye(city), car->car.pose.position, UNSEEN_DISTANCE);
            looks++;
            lively += moving >= 10;
            total += moving;
            idle(city, 2);
        }
        city_free(city);
    }
    print_message("# %d of %d views show ten or more, and the mean is %.1f\n", lively, looks,
                  (double)total / looks);
    assert_between((double)lively / looks, 0.75, 1);
}

TEST(cars_come_and_go_only_out_of_sight)
{
    City *city = city_new(world_new(8), 1);
    city_start_autopilot(city);
    TrafficCar *before = NULL;
    int arrivals = 0, departures = 0;
    while (city_time(city) < 20) {
        list_clear(before);
        list_each (car, city->traffic.cars)
            arrput(before, *car);
        int last_id = city->traffic.last_id;
        Viewpoint eye = chase_eye(city);
        for (int tick = 0; tick < 12; tick++)
            city_step(city, (CityControls){.eye = eye});
        list_each (car, city->traffic.cars) {
            arrivals += car->id > last_id;
            assert_false(car->id > last_id && is_seen(city, eye, car->car.pose.position, 370));
        }
        list_each (car, before) {
            bool gone = !find_car(city, car->id);
            departures += gone;
            assert_false(gone && is_seen(city, eye, car->car.pose.position, 370));
        }
    }
    assert_true(arrivals > 10 && departures > 10);
    arrfree(before);
    city_free(city);
}

TEST(a_car_stops_and_hoots_for_a_parked_player_then_goes_round)
{
    for (uint64_t seed = 1; seed <= 6; seed++) {
        City *city = city_new(world_new(seed), 1);
        TrafficCar *car = single_out(city, seed % 2 ? VEHICLE_SALOON : VEHICLE_VAN);
        throw_player(city, motorist_pose(&car->motorist, car->motorist.along + 26), 0);
        bool hooted = false, braked = false, passed = false;
        while (city_time(city) < 60 && !(passed && car->state == TRAFFIC_IN_LANE)) {
            city_step(city, (CityControls){0});
            assert_false(city->impact.hit || car->impact.hit);
            hooted |= car->horn;
            braked |= car->car.braking;
            passed |= car->state == TRAFFIC_STEERED;
        }
        assert_true(hooted && braked && passed);
        assert_int_equal(car->state, TRAFFIC_IN_LANE);
        assert_between(vec2_distance(car->car.pose.position, city->car.pose.position), 8, 200);
        city_free(city);
    }
}

static TrafficCar *nearing_a_left_turn(City *city)
{
    for (; city_time(city) < 60; idle(city, 0.1))
        list_each (car, city->traffic.cars) {
            const Leg *leg = motorist_junction(&car->motorist);
            if (leg->movement.turn == TURN_LEFT && leg->claim && leg->movement.major &&
                motorist_to_stop_line(&car->motorist) > 8)
                return car;
        }
    fail_msg("No car turns left");
    return NULL;
}

TEST(a_left_turn_waits_for_an_oncoming_player_and_then_goes)
{
    for (uint64_t seed = 1; seed <= 6; seed++) {
        City *city = city_new(world_new(seed), 1);
        park_on_the_pavement(city);
        TrafficCar *car = keep_only(city, nearing_a_left_turn(city));
        while (motorist_to_stop_line(&car->motorist) > 2 && city_time(city) < 120)
            idle(city, TICK);
        Pose line = car->car.pose;
        throw_player(
            city, (Pose){pose_point(line, 34 + 3 * (double)seed, -LANE_WIDTH), line.heading + M_PI},
            14);
        for (int tick = 0; tick < 4.5 * TICKS_PER_SECOND; tick++) {
            city_step(city, (CityControls){.car.throttle = car_speed(&city->car) < 14});
            assert_int_equal(city->hit_car_id, NO_CAR);
        }
        int ticks = 0; // apart from any at a red light
        while (fabs(angle_between(line.heading, car->car.pose.heading)) <= 1) {
            idle(city, TICK);
            ticks += !right_of_way_is_at_red(&car->motorist, city_time(city));
            assert_between(ticks * TICK, 0, 9);
        }
        city_free(city);
    }
}

TEST(a_nudged_car_rejoins_its_lane)
{
    for (uint64_t seed = 1; seed <= 6; seed++) {
        City *city = city_new(world_new(seed), 1);
        TrafficCar *car = single_out(city, VEHICLE_SALOON);
        Pose behind = {pose_point(car->car.pose, -5, 1.2), car->car.pose.heading};
        throw_player(city, behind, car->motorist.speed + 8);
        wait_for_a_hit(city);
        assert_int_equal(car->indicator, INDICATOR_HAZARD);
        throw_player(city, world_source(city->world)->country_start, 0);
        while (car->state != TRAFFIC_IN_LANE && city_time(city) < 40)
            idle(city, 1);
        assert_int_equal(car->state, TRAFFIC_IN_LANE);
        city_free(city);
    }
}

// The sideways speed that the player gives a vehicle by running into its flank.
static double ram(VehicleKind kind)
{
    City *city = city_new(world_new(1), 1);
    TrafficCar *car = single_out(city, kind);
    Pose pose = car->car.pose;
    throw_player(city, (Pose){pose_point(pose, -1, -car->width / 2 - 2.3), pose.heading + M_PI_2},
                 20);
    wait_for_a_hit(city);
    double thrown = vec2_cross(vec2_from_heading(pose.heading), car->car.velocity);
    assert_true(fabs(car->car.yaw_rate) > 0.05);
    idle(city, 10);
    assert_true(car->indicator == INDICATOR_HAZARD && car_speed(&car->car) == 0);
    city_free(city);
    return thrown;
}

TEST(a_hard_hit_throws_a_car_further_than_a_bus_and_leaves_both_standing)
{
    assert_between(ram(VEHICLE_SALOON), 8, 13);
    assert_between(ram(VEHICLE_BUS), 1.5, 3.5);
}

TEST(traffic_recovers_after_the_player_parks_in_a_junction_and_leaves)
{
    City *city = city_new(world_new(2), 0.6);
    Vec2 middle = town_middle(city);
    city_place_car(city, (Pose){middle, 0.8});
    while (city_time(city) < 45) {
        city_step(city, (CityControls){0});
        assert_false(city->impact.hit);
    }
    int *queued = NULL;
    list_each (car, city->traffic.cars)
        if (car->stopped_for > 0 && vec2_distance(car->car.pose.position, middle) < 25)
            arrput(queued, car->id);
    assert_true(arrlen(queued) >= 3);

    park_on_the_pavement(city);
    idle(city, 45);
    list_each (id, queued) {
        const TrafficCar *car = find_car(city, *id);
        assert_true(!car || car->stopped_for < 30);
    }
    arrfree(queued);
    city_free(city);
}

TEST(the_autopilot_goes_round_a_wreck)
{
    City *city = city_new(world_new(1), 1);
    TrafficCar *wreck = single_out(city, VEHICLE_VAN);
    city_start_autopilot(city);
    Motorist *pilot = &city->autopilot.motorist;
    while (motorist_to_stop_line(pilot) < 60)
        idle(city, 0.1);
    wreck->car = (Car){.pose = motorist_pose(pilot, pilot->along + 35)};
    wreck->state = TRAFFIC_CRASHED;
    wreck->wait_left = INFINITY;
    for (int tick = 0; tick < 40 * TICKS_PER_SECOND; tick++) {
        city_step(city, (CityControls){0});
        assert_false(city->impact.hit || city->teleported);
    }
    assert_true(vec2_distance(city->car.pose.position, wreck->car.pose.position) > 30);
    city_free(city);
}

TEST(the_player_is_never_put_in_the_way_of_a_car)
{
    City *city = city_new(world_new(4), 1);
    for (int i = 0; i < 12; i++) {
        idle(city, 0.1);
        city_place_car(city, city->traffic.cars[i].car.pose);
        if (i % 2)
            city_step(city, (CityControls){.reset = true});
        for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
            city_step(city, (CityControls){0});
            assert_int_equal(city->hit_car_id, NO_CAR);
        }
    }
    city_free(city);
}

TEST(a_vehicle_that_the_player_leans_on_drives_away)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        City *city = city_new(world_new(seed), 1);
        TrafficCar *car = single_out(city, seed == 1 ? VEHICLE_BUS : VEHICLE_SALOON);
        car->motorist.speed = 0;
        car->car.velocity = (Vec2){0};
        Pose start = car->car.pose;
        double touching = (car->length + city->spec.length) / 2;
        throw_player(city, (Pose){pose_point(start, -touching - 0.05, 0), start.heading}, 2);
        wait_for_a_hit(city);
        for (int tick = 0; tick < 7 * TICKS_PER_SECOND; tick++)
            city_step(city, (CityControls){.car.throttle = 0.25});
        assert_true(vec2_distance(car->car.pose.position, start.position) > 5);
        city_free(city);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(density_scales_the_traffic_and_the_country_is_quiet),
        cmocka_unit_test(a_restart_replays_a_new_city_exactly),
        cmocka_unit_test(downtown_shows_ten_moving_cars),
        cmocka_unit_test(cars_come_and_go_only_out_of_sight),
        cmocka_unit_test(a_car_stops_and_hoots_for_a_parked_player_then_goes_round),
        cmocka_unit_test(a_left_turn_waits_for_an_oncoming_player_and_then_goes),
        cmocka_unit_test(a_nudged_car_rejoins_its_lane),
        cmocka_unit_test(a_hard_hit_throws_a_car_further_than_a_bus_and_leaves_both_standing),
        cmocka_unit_test(traffic_recovers_after_the_player_parks_in_a_junction_and_leaves),
        cmocka_unit_test(the_autopilot_goes_round_a_wreck),
        cmocka_unit_test(the_player_is_never_put_in_the_way_of_a_car),
        cmocka_unit_test(a_vehicle_that_the_player_leans_on_drives_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
