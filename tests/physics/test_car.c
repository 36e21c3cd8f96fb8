#include "physics/car.h"
#include "physics/suspension.h"
#include "vehicle/vehicles.h"

#include "testing.h"

#define KMH (1 / 3.6) // m/s

static const CarSpec *const SPEC = &VEHICLES[VEHICLE_COUPE].car;
static const CarControls FORWARDS = {.throttle = 1}, BACK = {.throttle = -1}, COAST = {0};

static Car northbound(double speed)
{
    return (Car){.velocity = {0, -speed}};
}

static void hold_on(Car *car, CarControls controls, double seconds, Surface surface)
{
    for (long i = 0; i < lround(seconds / TICK); i++)
        car_step(car, SPEC, controls, surface);
}

static void hold(Car *car, CarControls controls, double seconds)
{
    hold_on(car, controls, seconds, SURFACE_ROAD);
}

static double final_speed(CarControls controls, Surface surface)
{
    Car car = {0};
    hold_on(&car, controls, 30, surface);
    return car_speed(&car);
}

static double slip_degrees(const Car *car)
{
    return degrees(angle_between(vec2_heading(car->velocity), car->pose.heading));
}

TEST(top_speed_is_40_and_55_with_boost)
{
    assert_near(final_speed(FORWARDS, SURFACE_ROAD), 40, 0.05);
    assert_near(final_speed((CarControls){.throttle = 1, .boost = true}, SURFACE_ROAD), 55, 0.05);
    assert_near(final_speed(BACK, SURFACE_ROAD), -11, 0.05);
}

TEST(it_reaches_100_kmh_in_four_seconds)
{
    Car car = {0};
    hold(&car, FORWARDS, 4);
    assert_near(car_speed(&car), 100 * KMH, 0.5);
}

TEST(it_brakes_from_100_kmh_in_23_metres_and_then_reverses)
{
    Car car = northbound(100 * KMH);
    hold(&car, BACK, 1.6);
    assert_true(car.braking && !car.reversing);
    assert_between(car_speed(&car), 0, 1);
    assert_near(car.pose.position.z, -22.6, 0.5);
    hold(&car, BACK, 0.5);
    assert_true(car.reversing && !car.braking);
}

TEST(grass_drags_it_down_to_a_quarter_without_a_jolt)
{
    Car car = northbound(40);
    for (int i = 0; i < 7 * TICKS_PER_SECOND; i++) {
        double before = car_speed(&car);
        car_step(&car, SPEC, FORWARDS, SURFACE_GRASS);
        assert_between((before - car_speed(&car)) / TICK, -0.1, 12.1);
    }
    assert_true(car.off_road);
    assert_near(car_speed(&car), 10, 0.1);
    assert_near(final_speed(FORWARDS, SURFACE_GRASS), 10, 0.05);
}

TEST(steering_ramps_in_for_a_fifth_of_a_second_and_back_for_a_tenth)
{
    Car car = {0};
    hold(&car, (CarControls){.steering = 1}, 0.1);
    assert_near(car.steering, 0.5, 1e-9);
    hold(&car, (CarControls){.steering = 1}, 0.1);
    assert_near(car.steering, 1, 1e-9);
    hold(&car, COAST, 0.05);
    assert_near(car.steering, 0.5, 1e-9);
    hold(&car, COAST, 0.05);
    assert_near(car.steering, 0, 1e-9);
}

TEST(the_steering_rate_can_be_set)
{
    CarSpec slow = *SPEC;
    slow.steering_rate = 2;
    Car car = {0};
    car_step(&car, &slow, (CarControls){.steering = 1}, SURFACE_ROAD);
    assert_near(car.steering, 2 * TICK, 1e-12);
}

static double turning_radius(double speed, double steering)
{
    Car car = northbound(speed);
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        CarControls controls = {.throttle = 5 * (speed - car_speed(&car)), .steering = steering};
        car_step(&car, SPEC, controls, SURFACE_ROAD);
    }
    return car_speed(&car) / car.yaw_rate;
}

TEST(steering_tightens_at_low_speed_and_is_analogue)
{
    assert_near(turning_radius(3, 1), 4, 0.1);
    assert_near(turning_radius(55 * KMH, 1), 10.5, 0.3);
    assert_near(turning_radius(55 * KMH, -0.5), -21, 0.6);
    assert_near(turning_radius(40, 1), 66, 3);
}

// Between streets 9 m wide, from the middle of one to the middle of the other, the inner kerb
// leaves room for a turn that takes 15 m each way.
TEST(a_street_corner_is_taken_at_55_kmh_with_the_throttle_held)
{
    Car car = northbound(55 * KMH);
    while (car.pose.heading < radians(82))
        car_step(&car, SPEC, (CarControls){.throttle = 1, .steering = 1}, SURFACE_ROAD);
    assert_between(car.pose.position.x, 9, 14);
    assert_between(car_speed(&car), 55 * KMH, 75 * KMH);
    hold(&car, FORWARDS, 0.5);
    assert_near(degrees(car.pose.heading), 90, 2);
    assert_between(-car.pose.position.z, 12, 16);
}

TEST(a_tap_at_boost_speed_moves_it_two_degrees_and_settles)
{
    Car car = northbound(55);
    hold(&car, (CarControls){.throttle = 1, .steering = 1, .boost = true}, 0.15);
    for (int i = 0; i < TICKS_PER_SECOND / 2; i++) {
        car_step(&car, SPEC, (CarControls){.throttle = 1, .boost = true}, SURFACE_ROAD);
        assert_between(car.yaw_rate, 0, 0.3);
    }
    assert_true(car.boosting);
    assert_near(degrees(car.pose.heading), 2, 0.4);
    assert_near(car.yaw_rate, 0, 0.005);
}

TEST(a_handbrake_slide_is_caught_by_letting_go_or_by_opposite_lock)
{
    for (int catching = -1; catching <= 0; catching++) {
        Car car = northbound(25);
        hold(&car, (CarControls){.throttle = 1, .steering = 1, .handbrake = true}, 0.7);
        assert_between(slip_degrees(&car), 45, 60);
        assert_near(car.slide, 1, 0.01);
        assert_true(car.wheel_angle < 0);
        hold(&car, (CarControls){.throttle = 1, .steering = catching}, 0.3);
        hold(&car, FORWARDS, 0.4);
        assert_near(slip_degrees(&car), 0, 2);
        assert_near(car.slide, 0, 0.01);
        assert_between(car_speed(&car), 19, 25);
    }
}

TEST(a_pull_of_the_handbrake_never_spins_it_out)
{
    for (int speed = 15; speed <= 55; speed += 10) {
        Car car = northbound(speed);
        hold(&car, (CarControls){.steering = 1, .handbrake = true}, 0.6);
        for (int i = 0; i < TICKS_PER_SECOND; i++) {
            car_step(&car, SPEC, FORWARDS, SURFACE_ROAD);
            assert_between(slip_degrees(&car), -5, 65);
        }
        assert_near(slip_degrees(&car), 0, 2);
    }
}

TEST(steering_right_in_reverse_takes_the_tail_to_the_right)
{
    Car car = {0};
    hold(&car, (CarControls){.throttle = -1, .steering = 1}, 1.2);
    assert_true(car.pose.heading < -0.5);
    assert_true(car.pose.position.x > 0.5 && car.pose.position.z > 2);
}

TEST(it_does_not_turn_on_the_spot)
{
    Car car = {0};
    hold(&car, (CarControls){.steering = 1}, 1);
    hold(&car, (CarControls){.throttle = 1, .steering = 1, .handbrake = true}, 1);
    assert_true(car.pose.heading == 0 && vec2_length(car.pose.position) == 0);
    assert_near(car.wheel_angle, SPEC->steering_lock, 1e-9);
}

TEST(it_crawls_to_a_dead_stop_without_jitter)
{
    Car car = northbound(2);
    for (int i = 0; i < 3 * TICKS_PER_SECOND; i++) {
        double before = car_speed(&car);
        car_step(&car, SPEC, (CarControls){.steering = 1}, SURFACE_ROAD);
        assert_between(car_speed(&car), 0, before);
        assert_between(car.yaw_rate, 0, 0.5);
    }
    assert_true(vec2_length(car.velocity) == 0 && car.yaw_rate == 0);
}

TEST(the_body_squats_dives_and_leans_out_of_a_bend)
{
    Car car = {0};
    hold(&car, FORWARDS, 2);
    assert_between(degrees(car.pitch.angle), 0.5, 2);
    hold(&car, (CarControls){.throttle = 1, .steering = 1}, 1);
    assert_between(degrees(car.roll.angle), -6, -3);
    hold(&car, BACK, 0.5);
    assert_between(degrees(car.pitch.angle), -4, -1.5);
}

TEST(wheels_roll_with_the_ground_and_interpolate_across_a_full_turn)
{
    Car from = northbound(40);
    from.wheel_spin = 3;
    Car to = from;
    car_step(&to, SPEC, FORWARDS, SURFACE_ROAD);
    Car half = car_lerp(&from, &to, 0.5);
    assert_near(half.pose.position.z, -20 * TICK, 1e-9);
    assert_near(angle_between(3, half.wheel_spin), 20 * TICK / SPEC->wheel_radius, 1e-9);
}

TEST(a_car_that_flies_in_under_a_deck_ducks_below_it)
{
    Car car = {.y = 3.4, .airborne = true};
    suspension_step(&car, SPEC, (Support){.height = 1, .ceiling = 4.4});
    assert_between(car.y + SPEC->height, 4.3, 4.4 + 1e-9);
}

TEST(a_long_fall_onto_a_slope_does_not_become_speed_without_limit)
{
    Car car = {.velocity = {50, 0}, .climb = -70, .airborne = true};
    suspension_step(&car, SPEC, (Support){.slope = {-0.6, 0}, .ceiling = INFINITY});
    assert_between(car.velocity.x, 36, 42); // 51 to 60, less what a hard landing costs
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(top_speed_is_40_and_55_with_boost),
        cmocka_unit_test(it_reaches_100_kmh_in_four_seconds),
        cmocka_unit_test(it_brakes_from_100_kmh_in_23_metres_and_then_reverses),
        cmocka_unit_test(grass_drags_it_down_to_a_quarter_without_a_jolt),
        cmocka_unit_test(steering_ramps_in_for_a_fifth_of_a_second_and_back_for_a_tenth),
        cmocka_unit_test(the_steering_rate_can_be_set),
        cmocka_unit_test(steering_tightens_at_low_speed_and_is_analogue),
        cmocka_unit_test(a_street_corner_is_taken_at_55_kmh_with_the_throttle_held),
        cmocka_unit_test(a_tap_at_boost_speed_moves_it_two_degrees_and_settles),
        cmocka_unit_test(a_handbrake_slide_is_caught_by_letting_go_or_by_opposite_lock),
        cmocka_unit_test(a_pull_of_the_handbrake_never_spins_it_out),
        cmocka_unit_test(steering_right_in_reverse_takes_the_tail_to_the_right),
        cmocka_unit_test(it_does_not_turn_on_the_spot),
        cmocka_unit_test(it_crawls_to_a_dead_stop_without_jitter),
        cmocka_unit_test(the_body_squats_dives_and_leans_out_of_a_bend),
        cmocka_unit_test(wheels_roll_with_the_ground_and_interpolate_across_a_full_turn),
        cmocka_unit_test(a_car_that_flies_in_under_a_deck_ducks_below_it),
        cmocka_unit_test(a_long_fall_onto_a_slope_does_not_become_speed_without_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
