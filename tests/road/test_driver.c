#include "road/driver.h"
#include "vehicle/vehicles.h"

#include "core/random.h"
#include "physics/collision.h"
#include "testing.h"

typedef struct {
    Path path;
    Pose pen; // where the path has got to, while it is drawn
    Car car;
    Driver driver;
    Solids solids;
} Trip;

// A turn of zero draws a straight.
static void draw(Trip *trip, double length, double turn, double limit)
{
    int pieces = 1 + (int)(fabs(turn) / radians(10));
    for (int i = 0; i < pieces; i++) {
        path_add(&trip->path, trip->pen.position, 3.5, limit);
        trip->pen.heading += turn / pieces / 2;
        trip->pen.position = pose_point(trip->pen, length / pieces, 0);
        trip->pen.heading += turn / pieces / 2;
    }
}

static void join(Trip *trip)
{
    driver_change_path(&trip->driver, path_project(&trip->path, trip->car.pose.position, 0, 100));
}

static void finish(Trip *trip)
{
    path_add(&trip->path, trip->pen.position, 3.5, 0);
    path_plan_speeds(&trip->path, DRIVER_SPEC_DEFAULT.cornering, DRIVER_SPEC_DEFAULT.braking);
}

static Trip straight_trip(void)
{
    Trip trip = {0};
    draw(&trip, 400, 0, 20);
    finish(&trip);
    return trip;
}

// Returns how far the car is from the path.
static double tick(Trip *trip)
{
    Car *car = &trip->car;
    Pose before = car->pose;
    CarControls controls = driver_step(&trip->driver, &DRIVER_SPEC_DEFAULT, &trip->path, car,
                                       &VEHICLES[VEHICLE_COUPE].car);
    car_step(car, &VEHICLES[VEHICLE_COUPE].car, controls, SURFACE_ROAD);
    car_collide(car, &VEHICLES[VEHICLE_COUPE].car, before, trip->solids);
    double progress = trip->driver.progress;
    double nearest = path_project(&trip->path, car->pose.position, progress - 2, progress + 2);
    return vec2_distance(path_at(&trip->path, nearest).position, car->pose.position);
}

static double run(Trip *trip, int seconds)
{
    double error = 0;
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++) {
        error = tick(trip);
        assert_false(trip->driver.gave_up);
    }
    return error;
}

static void assert_follows(Trip *trip, double tolerance, double least_mean_speed)
{
    finish(trip);
    double length = path_length(&trip->path);
    for (int i = 0; trip->driver.progress < length - 2; i++) {
        assert_between(tick(trip), 0, tolerance);
        assert_between(i * TICK, 0, length / least_mean_speed);
    }
    path_free(&trip->path);
}

TEST(it_keeps_within_35_cm_round_town_corners_even_9000_km_out)
{
    Random random = {1};
    for (int trial = 0; trial < 6; trial++) {
        Pose start = {{trial % 2 * 9e6, 0}};
        Trip trip = {.pen = start, .car.pose = start};
        for (int corner = 0; corner < 20; corner++) {
            draw(&trip, random_real(&random, 10, 150), 0, 22);
            double radius = random_real(&random, 6, 10);
            draw(&trip, radius * M_PI / 2, random_chance(&random, 50) ? M_PI / 2 : -M_PI / 2, 22);
        }
        draw(&trip, 30, 0, 22);
        assert_follows(&trip, 0.35, 12);
    }
}

TEST(it_keeps_within_35_cm_on_winding_country_roads)
{
    Random random = {2};
    for (int trial = 0; trial < 6; trial++) {
        Trip trip = {0};
        for (int bend = 0; bend < 25; bend++) {
            double radius = random_real(&random, 25, 250);
            double turn = random_real(&random, -1, 1);
            for (int piece = 0; piece < 16; piece++)
                draw(&trip, radius * fabs(turn) / 16, turn / 16, 38);
        }
        assert_follows(&trip, 0.35, 20);
    }
}

TEST(it_holds_the_limit_and_parks_at_the_end)
{
    Trip trip = straight_trip();
    run(&trip, 10);
    assert_near(car_speed(&trip.car), 20, 1);
    run(&trip, 40);
    assert_near(trip.car.pose.position.z, -400, 1.5);
    assert_true(car_speed(&trip.car) == 0);
    path_free(&trip.path);
}

TEST(it_joins_the_path_from_beside_it_facing_any_way)
{
    for (int aside = -30; aside <= 30; aside += 10) {
        for (int heading = 0; heading < 360; heading += 45) {
            Trip trip = straight_trip();
            trip.car.pose = (Pose){{aside, -20}, radians(heading)};
            assert_between(run(&trip, 14), 0, 0.1);
            assert_between(car_speed(&trip.car), 18, 21);
            path_free(&trip.path);
        }
    }
}

TEST(it_turns_round_in_a_street_too_narrow_for_a_u_turn)
{
    const Solid walls[] = {{.box = {{-30, -500}, {-5, 100}}}, {.box = {{3, -500}, {30, 100}}}};
    for (int heading = 90; heading <= 270; heading += 15) {
        Trip trip = straight_trip();
        trip.solids = (Solids){walls, 2};
        trip.car.pose = (Pose){{0, -20}, radians(heading)};
        join(&trip);
        assert_between(run(&trip, 16), 0, 0.1);
        assert_between(car_speed(&trip.car), 18, 21);
        path_free(&trip.path);
    }
}

TEST(it_gives_up_at_a_wall_across_the_road_even_if_given_fresh_paths)
{
    const Solid wall = {.box = {{-99, -40}, {99, -30}}};
    Trip trip = straight_trip();
    trip.solids = (Solids){&wall, 1};
    bool reversed = false;
    for (int i = 0; !trip.driver.gave_up; i++) {
        if (i % TICKS_PER_SECOND == 0)
            join(&trip);
        tick(&trip);
        reversed |= trip.driver.reversing > 0;
        assert_between(i * TICK, 0, 17);
    }
    assert_true(reversed);
    path_free(&trip.path);
}

TEST(a_fresh_path_is_taken_up_without_a_wobble)
{
    Trip trip = straight_trip();
    run(&trip, 15);
    path_free(&trip.path);
    trip.pen.position = pose_point(trip.car.pose, -60, 0);
    draw(&trip, 900, 0, 20);
    finish(&trip);
    join(&trip);
    assert_near(trip.driver.progress, 60, 1e-6);
    assert_between(run(&trip, 20), 0, 0.01);
    path_free(&trip.path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_keeps_within_35_cm_round_town_corners_even_9000_km_out),
        cmocka_unit_test(it_keeps_within_35_cm_on_winding_country_roads),
        cmocka_unit_test(it_holds_the_limit_and_parks_at_the_end),
        cmocka_unit_test(it_joins_the_path_from_beside_it_facing_any_way),
        cmocka_unit_test(it_turns_round_in_a_street_too_narrow_for_a_u_turn),
        cmocka_unit_test(it_gives_up_at_a_wall_across_the_road_even_if_given_fresh_paths),
        cmocka_unit_test(a_fresh_path_is_taken_up_without_a_wobble),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
