#include "vehicle/vehicles.h"

#include "physics/car_contacts.h"
#include "physics/damage.h"
#include "physics/suspension.h"
#include "testing.h"
#include "vehicle/figures.h"
#include "vehicle/paints.h"

#define KMH 3.6

static const Support FLAT = {.ceiling = INFINITY};

static const CarSpec *spec_of(VehicleKind kind)
{
    return &VEHICLES[kind].car;
}

static void hold(Car *car, VehicleKind kind, CarControls controls, double seconds)
{
    for (long i = lround(seconds / TICK); i > 0; i--)
        car_step(car, spec_of(kind), controls, SURFACE_ROAD);
}

// The table under "The cars" in docs/playing.md.
TEST(each_vehicle_has_the_figures_in_the_manual)
{
    static const struct {
        double top, boost, sprint, stop, grip, grass, mass;
    } MANUAL[GARAGE_SIZE] = {
        {144, 198, 3.0, 14, 2.4, 36, 1400},  {173, 223, 2.5, 18, 1.8, 43, 1650},
        {133, 180, 2.7, 15, 2.1, 113, 1150}, {115, 155, 4.4, 19, 1.5, 29, 2400},
        {97, 133, 6.1, 22, 1.2, 24, 11000},
    };
    for (int i = 0; i < GARAGE_SIZE; i++) {
        VehicleFigures figures = vehicle_figures(spec_of(GARAGE[i]));
        Car car = {0};
        hold(&car, GARAGE[i], (CarControls){.throttle = 1, .boost = true}, 40);
        assert_string_equal(GARAGE_NAMES[i], VEHICLES[GARAGE[i]].name);
        assert_near(figures.top_speed * KMH, MANUAL[i].top, 0.5);
        assert_near(car_speed(&car) * KMH, MANUAL[i].boost, 0.5);
        assert_near(figures.sprint, MANUAL[i].sprint, 0.05);
        assert_near(figures.stop, MANUAL[i].stop, 0.5);
        assert_near(figures.grip, MANUAL[i].grip, 0.05);
        assert_near(figures.grass_speed * KMH, MANUAL[i].grass, 0.5);
        assert_near(figures.mass, MANUAL[i].mass, 0);
    }
}

TEST(the_rally_car_keeps_most_of_its_speed_on_any_loose_ground)
{
    static const Surface LOOSE[] = {SURFACE_GRASS, SURFACE_DIRT, SURFACE_SAND};
    const CarSpec *spec = spec_of(VEHICLE_RALLY);
    for (int i = 0; i < 3; i++) {
        Car car = {0};
        for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++)
            car_step(&car, spec, (CarControls){.throttle = 1}, LOOSE[i]);
        assert_between(car_speed(&car) / spec->top_speed, 0.8, 1);
    }
}

// It has only keys, looks ten times a second, and taps towards an angle of 25 degrees.
TEST(a_keyboard_holds_the_muscle_car_in_a_drift_and_catches_it)
{
    for (int speed = 14; speed <= 30; speed += 8) {
        Car car = {.velocity = {0, -speed}};
        hold(&car, VEHICLE_MUSCLE, (CarControls){.throttle = 1, .steering = 1}, 1.1);
        for (int look = 0; look < 35; look++) {
            double slip = degrees(car_slip_angle(&car));
            assert_between(slip, 15, 45);
            assert_between(vec2_length(car.velocity), 12, 42);
            hold(&car, VEHICLE_MUSCLE, (CarControls){.throttle = 1, .steering = slip < 28}, 0.1);
        }
        hold(&car, VEHICLE_MUSCLE, (CarControls){.throttle = 1, .steering = -1}, 0.3);
        hold(&car, VEHICLE_MUSCLE, (CarControls){.throttle = 1}, 0.6);
        assert_near(degrees(car_slip_angle(&car)), 0, 2);
        assert_near(car.yaw_rate, 0, 0.05);
        assert_true(car_speed(&car) > 12);
    }
}

TEST(lifting_narrows_a_drift_and_a_tap_of_steering_starts_none)
{
    Car drifting = {.velocity = {0, -20}}, tapped = {.velocity = {0, -30}};
    hold(&drifting, VEHICLE_MUSCLE, (CarControls){.throttle = 1, .steering = 1}, 1.5);
    double wide = car_slip_angle(&drifting);
    hold(&drifting, VEHICLE_MUSCLE, (CarControls){.steering = 1}, 0.8);
    assert_between(car_slip_angle(&drifting), 0, wide * 0.6);
    hold(&tapped, VEHICLE_MUSCLE, (CarControls){.throttle = 1, .steering = 1}, 0.3);
    assert_near(degrees(car_slip_angle(&tapped)), 0, 2);
}

TEST(the_muscle_car_does_doughnuts_on_the_spot)
{
    Car car = {0};
    double turned = 0;
    for (int tick = 0; tick < 7 * TICKS_PER_SECOND; tick++) {
        hold(&car, VEHICLE_MUSCLE, (CarControls){.throttle = 1, .steering = 1}, TICK);
        turned += car.yaw_rate * TICK;
        assert_between(vec2_length(car.pose.position), 0, 6);
    }
    assert_true(turned > 2 * TAU && car.slide == 1);
}

TEST(a_handbrake_turn_is_one_swing)
{
    for (int speed = 20; speed <= 35; speed += 5) {
        Car car = {.velocity = {0, -speed}};
        double turned = 0, seconds = 0;
        bool has_peaked = false;
        for (; turned < M_PI && seconds < 2.4; seconds += TICK) {
            double before = car.yaw_rate;
            hold(&car, VEHICLE_COUPE, (CarControls){.steering = 1, .handbrake = true}, TICK);
            turned += car.yaw_rate * TICK;
            assert_false(has_peaked && car.yaw_rate > before);
            has_peaked |= car.yaw_rate < before;
        }
        assert_between(seconds, 1, speed <= 25 ? 1.5 : 1.9);
    }
}

static double speed_after_landing(VehicleKind kind)
{
    Car car = {.velocity = {0, -30}, .y = 6, .airborne = true};
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++)
        suspension_step(&car, spec_of(kind), FLAT);
    return car_speed(&car);
}

TEST(the_rally_car_lands_best)
{
    assert_near(speed_after_landing(VEHICLE_RALLY), 30, 0.01);
    for (int i = 0; i < GARAGE_SIZE; i++)
        assert_true(GARAGE[i] == VEHICLE_RALLY || speed_after_landing(GARAGE[i]) < 28);
}

// The first runs into the side of the second, which stands still.
static void t_bone(Car cars[2], VehicleKind first, VehicleKind second)
{
    double apart = (spec_of(first)->length + spec_of(second)->width) / 2 - 0.05;
    cars[0] = (Car){.velocity = {0, -26}};
    cars[1] = (Car){.pose = {{0, -apart}, M_PI_2}};
    Impact impacts[2] = {0};
    assert_true(car_contact_solve(&(CarBody){&cars[0], spec_of(first), &impacts[0]},
                                  &(CarBody){&cars[1], spec_of(second), &impacts[1]})
                    .hit);
}

TEST(a_hard_hit_throws_a_light_car_but_not_a_van_and_a_bus_ploughs_on)
{
    Car cars[2];
    t_bone(cars, VEHICLE_BUS, VEHICLE_SALOON);
    assert_true(cars[1].airborne && cars[1].climb > 4 && !cars[0].airborne);
    assert_between(car_speed(&cars[0]), 21, 26);
    t_bone(cars, VEHICLE_COUPE, VEHICLE_VAN);
    assert_false(cars[1].airborne);
    assert_between(vec2_length(cars[1].velocity), 5, 13);
}

TEST(cars_dent_where_they_are_hit_and_lose_what_is_there)
{
    Car cars[2];
    t_bone(cars, VEHICLE_COUPE, VEHICLE_SALOON);
    assert_between(damage_at(cars[0].damage, 1, 0), 0.4, 1);
    assert_near(damage_at(cars[0].damage, -1, 0), 0, 0);
    assert_true(damage_has_lost(cars[0].damage, LOOSE_FRONT_BUMPER));
    assert_false(damage_has_lost(cars[0].damage, LOOSE_REAR_BUMPER));
    assert_between(damage_at(cars[1].damage, 0, 1), 0.4, 1);
    assert_near(damage_at(cars[1].damage, 0, -1), 0, 0);
}

TEST(a_colour_is_called_by_its_nearest_paint)
{
    for (int paint = PAINT_FACTORY + 1; paint < PAINT_COUNT; paint++)
        assert_string_equal(paint_title_for(PAINT_COLOURS[paint] ^ 0x030303), PAINT_TITLES[paint]);
    assert_string_equal(paint_title_for(0xd92b25), "Red");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_vehicle_has_the_figures_in_the_manual),
        cmocka_unit_test(the_rally_car_keeps_most_of_its_speed_on_any_loose_ground),
        cmocka_unit_test(a_keyboard_holds_the_muscle_car_in_a_drift_and_catches_it),
        cmocka_unit_test(lifting_narrows_a_drift_and_a_tap_of_steering_starts_none),
        cmocka_unit_test(the_muscle_car_does_doughnuts_on_the_spot),
        cmocka_unit_test(a_handbrake_turn_is_one_swing),
        cmocka_unit_test(the_rally_car_lands_best),
        cmocka_unit_test(a_hard_hit_throws_a_light_car_but_not_a_van_and_a_bus_ploughs_on),
        cmocka_unit_test(cars_dent_where_they_are_hit_and_lose_what_is_there),
        cmocka_unit_test(a_colour_is_called_by_its_nearest_paint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
