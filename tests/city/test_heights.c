// The car and its camera on bridges, under them, in the air and in water.
#include "camera/camera.h"
#include "city/city.h"
#include "testing.h"
#include "world/flyover.h"

#define EAST (M_PI / 2)

static const CityControls FULL_THROTTLE = {.car.throttle = 1};

static City *city_at(Vec2 position, double heading, double speed)
{
    City *city = city_new(flyover_new(), 0);
    city_place_car(city, (Pose){position, heading});
    city->car.velocity = vec2_scale(vec2_from_heading(heading), speed);
    return city;
}

TEST(a_car_drives_over_the_bridge_without_leaving_the_road)
{
    City *city = city_at((Vec2){-200, 2}, EAST, 20);
    double highest = 0, steepest = 0;
    while (city->car.pose.position.x < 220) {
        city_step(city, FULL_THROTTLE);
        assert_false(city->impact.hit || city->car.airborne || city->car.off_road);
        assert_true(fabs(city->car.y - city->car_before.y) < 0.05);
        highest = fmax(highest, city->car.y);
        steepest = fmax(steepest, city->car.slope.x);
    }
    assert_true(highest >= FLYOVER_HEIGHT && city->car.y == 0);
    assert_float_equal(steepest, 0.06, 1e-3);
    city_free(city);
}

TEST(a_car_drives_under_it_and_stays_there)
{
    City *city = city_at((Vec2){-2, -60}, M_PI, 10);
    while (city->car.pose.position.z < 60) {
        city_step(city, FULL_THROTTLE);
        assert_true(city->car.y == 0 && !city->impact.hit);
    }
    city_free(city);
}

TEST(a_car_slides_along_a_parapet)
{
    City *city = city_at((Vec2){-120, 3}, EAST + 0.12, 20);
    int scrapes = 0;
    while (city->car.pose.position.x < 150) {
        city_step(city, (CityControls){.car = {.throttle = 1, .steering = 0.1}});
        scrapes += city->impact.hit;
        assert_true(car_speed(&city->car) > 17 && city->car.y > 1);
    }
    assert_true(scrapes > 100);
    city_free(city);
}

TEST(a_car_that_falls_lands_on_the_ground_below)
{
    City *city = city_at((Vec2){-30, 20}, M_PI, 10);
    city->car.y = FLYOVER_HEIGHT;
    int airborne = 0;
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        city_step(city, (CityControls){0});
        airborne += city->car.airborne;
        assert_true(city->car.y >= 0);
    }
    assert_in_range(airborne, 0.5 * TICKS_PER_SECOND, 1.2 * TICKS_PER_SECOND);
    assert_true(city->car.y == 0 && !city->car.airborne);
    city_free(city);
}

TEST(water_returns_the_car_to_the_road)
{
    City *city = city_at((Vec2){90, 150}, EAST, 12);
    double lowest = 0;
    do {
        city_step(city, FULL_THROTTLE);
        lowest = fmin(lowest, city->car.y);
        assert_true(city_time(city) < 4);
    } while (!city->teleported);
    assert_true(lowest < -0.5);
    assert_int_equal(ground_at(city->world, city->car.pose.position, city->car.y).material,
                     GROUND_ROAD);
    city_place_car(city, (Pose){FLYOVER_POND});
    assert_false(city->car.off_road);
    city_free(city);
}

TEST(from_water_the_car_goes_back_to_where_it_left_the_road)
{
    City *city = city_at((Vec2){-200, 2}, EAST, 0);
    city_step(city, (CityControls){0});
    city->car = (Car){.pose.position = FLYOVER_POND};
    do
        city_step(city, (CityControls){0});
    while (!city->teleported && city_time(city) < 4);
    assert_near(city->car.pose.position.x, -200, 1);
    city_free(city);
}

TEST(placing_and_resetting_choose_the_level)
{
    static const struct {
        Pose pose;
        double y;
    } PLACES[] = {{{{-2, 2}, EAST}, FLYOVER_HEIGHT}, {{{-2, 2}, M_PI}, 0}, {{{-100, 2}, EAST}, 3}};
    for (size_t i = 0; i < sizeof PLACES / sizeof *PLACES; i++) {
        City *city = city_at(PLACES[i].pose.position, PLACES[i].pose.heading, 0);
        assert_float_equal(city->car.y, PLACES[i].y, 0.01);
        city_step(city, (CityControls){.reset = true});
        assert_float_equal(city->car.y, PLACES[i].y, 0.1);
        city_free(city);
    }
}

static void assert_eye_is_clear(City *city, Viewpoint view)
{
    Ground ground = ground_at(city->world, view.pose.position, view.height - GROUND_STEP);
    assert_true(view.height > ground.height + VIEWPOINT_NEAR);
    assert_true(view.height < ground.ceiling - VIEWPOINT_NEAR);
}

// At every angle, from the lowest to straight down.
TEST(the_camera_never_enters_a_deck_or_a_ramp)
{
    static const Pose STARTS[] = {{{-170, 2}, EAST}, {{-2, -50}, M_PI}, {{70, 2}, EAST}};
    for (int run = 0; run < 9; run++) {
        City *city = city_at(STARTS[run % 3].position, STARTS[run % 3].heading, 12);
        Camera camera = camera_new(CAMERA_SETTINGS_DEFAULT, &city->car);
        int angle = run / 3 - 1;
        for (int i = 0; i < 6 * TICKS_PER_SECOND; i++) {
            city_step(city, (CityControls){.car.throttle = 0.3});
            camera_step(&camera, (CameraControls){.angle = angle}, &city->car, city->impact,
                        city_camera_solids(city, camera_query_box(&camera, &city->car)));
            assert_eye_is_clear(city, camera.current);
            assert_true(camera.current.height > city->car.y);
        }
        city_free(city);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_car_drives_over_the_bridge_without_leaving_the_road),
        cmocka_unit_test(a_car_drives_under_it_and_stays_there),
        cmocka_unit_test(a_car_slides_along_a_parapet),
        cmocka_unit_test(a_car_that_falls_lands_on_the_ground_below),
        cmocka_unit_test(water_returns_the_car_to_the_road),
        cmocka_unit_test(from_water_the_car_goes_back_to_where_it_left_the_road),
        cmocka_unit_test(placing_and_resetting_choose_the_level),
        cmocka_unit_test(the_camera_never_enters_a_deck_or_a_ramp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
