// Traffic that the player has hit, pushed or is pinned by.
#include <glib.h>

#include "streets.h"
#include "traffic/spawner.h"

#define MAX_OVERLAP 0.5 // metres; a hard hit takes a tick or two to push cars apart

static void assert_no_overlap(const City *city)
{
    list_each (car, city->traffic.cars) {
        for (const TrafficCar *other = city->traffic.cars; other < car; other++) {
            Vec2 here = car->car.pose.position, apart = vec2_sub(here, other->car.pose.position);
            bool carried = car->state == TRAFFIC_IN_LANE && other->state == TRAFFIC_IN_LANE;
            if (vec2_dot(apart, apart) < 12 * 12 &&
                obb_gap(outline_of(car), outline_of(other)) < (carried ? 0 : -MAX_OVERLAP))
                fail_msg("Seed %d: cars %d and %d overlap at %.1f, %.1f after %.2f s",
                         (int)city->seed, car->id, other->id, here.x, here.z, city_time(city));
        }
    }
}

// Throws the player at a car near the middle of town, from any side, and then out of the way.
static void shunt(City *city, Random *random)
{
    Vec2 middle = town_middle(city);
    const TrafficCar *target = NULL;
    int count = 0;
    list_each (car, city->traffic.cars)
        if (vec2_distance(car->car.pose.position, middle) < 110 &&
            motorist_to_stop_line(&car->motorist) < 10 && random_int(random, 0, count++) == 0)
            target = car;
    if (!target)
        return;
    Pose pose = {target->car.pose.position, random_real(random, 0, TAU)};
    pose.position = pose_point(pose, -target->length / 2 - 3.5, 0);
    double speed = random_real(random, 3, 25);
    if (!traffic_leaves_room(&city->traffic, (Obb){pose.position, {0, 1}, 0, 0}, 0) ||
        car_touches(&(Car){pose}, &city->spec, city_solids(city, car_query_box(pose, &city->spec))))
        return;
    list_each (car, city->traffic.cars)
        if (obb_gap(car_obb(pose, &city->spec), outline_of(car)) <= 0)
            return;
    city->car = (Car){.pose = pose, .velocity = vec2_scale(vec2_from_heading(pose.heading), speed)};
}

// SHUNT_SEEDS=200 gives the long form.
TEST(shunted_cars_never_pass_through_each_other)
{
    const char *seeds = g_getenv("SHUNT_SEEDS");
    for (uint64_t seed = 1; seed <= (seeds ? g_ascii_strtoull(seeds, NULL, 10) : 2); seed++) {
        City *city = city_new(world_new(seed), 3);
        Random random = {seed};
        int hits = 0;
        while (city_time(city) < 50) {
            long phase = city->ticks % (2 * TICKS_PER_SECOND);
            if (phase == 0)
                shunt(city, &random);
            else if (phase == TICKS_PER_SECOND)
                park_on_the_pavement(city);
            city_step(city, (CityControls){.car.throttle = phase < TICKS_PER_SECOND});
            hits += city->hit_car_id != NO_CAR;
            if (city->ticks % 6 == 0)
                assert_no_overlap(city);
        }
        assert_true(hits > 0);
        city_free(city);
    }
}

static Lane straight_on(void *world, const Lane *lanes)
{
    const Junction *junction = world_road_end(world, arrlast(lanes).road);
    const JunctionArm *entry = junction_arm(junction, road_reverse(arrlast(lanes).road));
    assert_int_equal(arrlen(junction->arms), 4);
    return (Lane){junction->arms[(entry - junction->arms + 2) % 4].road};
}

// It is to go straight over the main crossroads, from an arm, with its nose so far from the line.
static TrafficCar *add_crossing_car(City *city, int arm, double to_line)
{
    const Junction *junction = world_nearest_junction(city->world, town_middle(city), 1);
    TrafficCar car = {.id = ++city->traffic.last_id,
                      .kind = VEHICLE_SALOON,
                      .honked_at = -INFINITY,
                      .motorist = {.spec = VEHICLES[VEHICLE_SALOON].car,
                                   .profile = VEHICLES[VEHICLE_SALOON].driver}};
    Navigator navigator = {city->world, &city->traffic.stretches, straight_on, city->world};
    const JunctionArm *entry = &junction->arms[arm];
    motorist_start(&car.motorist, &navigator, (Lane){road_reverse(entry->road)},
                   vec2_add_scaled(junction->position, entry->direction, 25));
    motorist_add_leg(&car.motorist, &navigator);
    car.motorist.along += motorist_to_stop_line(&car.motorist) - to_line;
    car.car.pose = motorist_pose(&car.motorist, car.motorist.along);
    arrput(city->traffic.cars, car);
    return &arrlast(city->traffic.cars);
}

TEST(a_car_knocked_into_a_junction_keeps_clear_of_one_that_has_the_claim)
{
    for (int trial = 0; trial < 16; trial++) {
        City *city = city_new(world_new(1841), 0);
        park_on_the_pavement(city);
        add_crossing_car(city, 0, 1); // it has the green light
        TrafficCar *knocked = add_crossing_car(city, 3, -6);
        knocked->state = TRAFFIC_CRASHED;
        knocked->wait_left = 0.25 * trial;
        while (city_time(city) < 25) {
            city_step(city, (CityControls){0});
            assert_no_overlap(city);
        }
        list_each (car, city->traffic.cars)
            assert_true(vec2_distance(car->car.pose.position, town_middle(city)) > 20);
        city_free(city);
    }
}

static void add_wreck(City *city, VehicleKind kind, Pose pose)
{
    TrafficCar wreck = {.id = ++city->traffic.last_id,
                        .kind = kind,
                        .length = VEHICLES[kind].car.length,
                        .width = VEHICLES[kind].car.width,
                        .car.pose = pose,
                        .state = TRAFFIC_CRASHED,
                        .motorist.spec = VEHICLES[kind].car,
                        .wait_left = INFINITY};
    arrput(city->traffic.cars, wreck);
}

// Seconds of throttle and steering that take the player 6 m from where they are, or INFINITY.
static double time_to_work_free(City *city, double throttle, double steering)
{
    Vec2 from = city->car.pose.position;
    while (city_time(city) < 15) {
        city_step(city, (CityControls){.car = {.throttle = throttle, .steering = steering}});
        if (vec2_distance(city->car.pose.position, from) > 6)
            return city_time(city);
    }
    return INFINITY;
}

TEST(a_car_wedged_among_wrecks_works_free)
{
    Random random = {1};
    for (int trial = 0; trial < 60; trial++) {
        City *city = city_new(world_new(1841), 0);
        double side = trial % 2 ? 1 : -1, way = trial % 3 ? 1 : -1;
        // Nose or tail first into the flanks of a queue, at a slant, steering away from it.
        double slant = random_real(&random, 0.3, 1.5);
        VehicleKind kind = VEHICLE_SALOON + trial / 6 % 3;
        double pitch = VEHICLES[kind].car.length + random_real(&random, 0.1, 1.5),
               shift = random_real(&random, 0, pitch);
        for (int i = -2; i <= 2; i++)
            add_wreck(city, kind,
                      (Pose){{side * 3.2, i * pitch + shift}, random_real(&random, -0.15, 0.15)});
        city->car = (Car){.pose = {{-side * 1.5, 0}, side * slant + (way < 0) * M_PI}};
        assert_between(time_to_work_free(city, way, -side * way), 0, 6);
        city_free(city);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shunted_cars_never_pass_through_each_other),
        cmocka_unit_test(a_car_knocked_into_a_junction_keeps_clear_of_one_that_has_the_claim),
        cmocka_unit_test(a_car_wedged_among_wrecks_works_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
