#include "city/bunny_run/stunts.h"

#include "core/list.h"
#include "testing.h"

#define GOAL ((Vec2){0, -2000})

// The judge reads only the cars, so they drive on an empty plain, north from the origin.
typedef struct {
    City city;
    Stunts stunts;
    StuntScore total;
    Surface surface;
} Plain;

static Plain plain_at_speed(double speed)
{
    Plain plain = {.city = {.spec = VEHICLES[VEHICLE_COUPE].car,
                            .car.velocity = {0, -speed},
                            .hit_car_id = NO_CAR},
                   .surface = SURFACE_ROAD};
    stunts_begin(&plain.stunts, vec2_length(GOAL));
    return plain;
}

static void drive(Plain *plain, CarControls controls, double seconds)
{
    City *city = &plain->city;
    for (long tick = lround(seconds / TICK); tick > 0; tick--) {
        city->car_before = city->car;
        car_step(&city->car, &city->spec, controls, plain->surface);
        list_each (other, city->traffic.cars)
            other->car.pose.position.z += other->car.velocity.z * TICK;
        StuntScore earned =
            stunts_step(&plain->stunts, city, vec2_distance(city->car.pose.position, GOAL));
        plain->total.near_miss += earned.near_miss;
        plain->total.slide += earned.slide;
        plain->total.crashed |= earned.crashed;
    }
}

static StuntScore finish(Plain *plain)
{
    stunts_free(&plain->stunts);
    arrfree(plain->city.traffic.cars);
    return plain->total;
}

static int points_for_passing(double gap, double other_speed, bool touching)
{
    Plain plain = plain_at_speed(25);
    TrafficCar other = {.id = 1, .length = 4, .width = 2};
    other.car = (Car){.pose.position = {gap + 1 + VEHICLES[VEHICLE_COUPE].car.width / 2, -40},
                      .velocity = {0, -other_speed}};
    arrput(plain.city.traffic.cars, other);
    plain.city.hit_car_id = touching ? other.id : NO_CAR;
    drive(&plain, (CarControls){.throttle = 1}, 5);
    return finish(&plain).near_miss;
}

TEST(a_nearer_miss_earns_more_and_is_paid_once)
{
    assert_in_range(points_for_passing(0.9, 10, false), 20, 30);
    assert_in_range(points_for_passing(0.1, -10, false), 50, 60);
}

TEST(a_wide_berth_a_parked_car_and_a_touch_earn_nothing)
{
    assert_int_equal(points_for_passing(1.5, 10, false), 0);
    assert_int_equal(points_for_passing(0.3, 0, false), 0);
    assert_int_equal(points_for_passing(0.3, 10, true), 0);
}

static void flick(Plain *plain)
{
    drive(plain, (CarControls){.throttle = 1, .steering = 1, .handbrake = true}, 0.6);
    drive(plain, (CarControls){.throttle = 1}, 2.5);
}

TEST(a_handbrake_turn_is_a_slide_and_a_gentle_bend_is_not)
{
    Plain bend = plain_at_speed(20), turn = plain_at_speed(20);
    drive(&bend, (CarControls){.throttle = 0.5, .steering = 0.2}, 4);
    assert_int_equal(finish(&bend).slide, 0);
    drive(&turn, (CarControls){.throttle = 0.5}, 2);
    flick(&turn);
    assert_in_range(finish(&turn).slide, 15, 80);
}

TEST(a_slide_on_grass_earns_nothing)
{
    Plain meadow = plain_at_speed(20);
    drive(&meadow, (CarControls){.throttle = 0.5}, 2);
    meadow.surface = SURFACE_GRASS;
    flick(&meadow);
    assert_int_equal(finish(&meadow).slide, 0);
}

TEST(sliding_round_in_circles_soon_earns_nothing)
{
    Plain plain = plain_at_speed(20);
    for (int i = 0; i < 20; i++)
        flick(&plain);
    int early = plain.total.slide;
    for (int i = 0; i < 100; i++)
        flick(&plain);
    assert_true(early > 0);
    assert_between(finish(&plain).slide - early, 0, early);
}

TEST(a_hard_hit_is_a_crash_unless_the_player_was_standing)
{
    const struct {
        double own, closing;
        bool crashed;
    } hits[] = {{20, 10, true}, {20, 2, false}, {0, 10, false}};
    for (size_t i = 0; i < sizeof hits / sizeof *hits; i++) {
        Plain plain = plain_at_speed(hits[i].own);
        plain.city.impact = (Impact){.hit = true, .closing_speed = hits[i].closing};
        drive(&plain, (CarControls){0}, TICK);
        assert_int_equal(finish(&plain).crashed, hits[i].crashed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_nearer_miss_earns_more_and_is_paid_once),
        cmocka_unit_test(a_wide_berth_a_parked_car_and_a_touch_earn_nothing),
        cmocka_unit_test(a_handbrake_turn_is_a_slide_and_a_gentle_bend_is_not),
        cmocka_unit_test(a_slide_on_grass_earns_nothing),
        cmocka_unit_test(sliding_round_in_circles_soon_earns_nothing),
        cmocka_unit_test(a_hard_hit_is_a_crash_unless_the_player_was_standing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
