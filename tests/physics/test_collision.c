#include "physics/collision.h"
#include "vehicle/vehicles.h"

#include <glib.h>

#include "core/random.h"
#include "testing.h"

#define SOLIDS(array) ((Solids){array, G_N_ELEMENTS(array)})

static const CarSpec *const SPEC = &VEHICLES[VEHICLE_COUPE].car;
static const CarControls FORWARDS = {.throttle = 1};
static const Solid EAST_WALL[] = {{.box = {{3, -900}, {30, 900}}}};

static Car moving(Vec2 position, double heading, double speed)
{
    return (Car){.pose = {position, heading},
                 .velocity = vec2_scale(vec2_from_heading(heading), speed)};
}

// Apart from the code under test: looks for points of the car's edge in the solids, and for their
// corners in the car.
static double depth_inside(Pose pose, Solids solids)
{
    double depth = 0, half_length = SPEC->length / 2, half_width = SPEC->width / 2;
    Vec2 forward = vec2_from_heading(pose.heading);
    for (size_t i = 0; i < solids.count; i++) {
        Aabb box = solids.items[i].box;
        for (int corner = 0; corner < 4 && aabb_distance(box, pose.position) < 3; corner++) {
            Vec2 p = pose_point(pose, corner & 1 ? half_length : -half_length,
                                corner & 2 ? half_width : -half_width);
            depth = fmax(depth, fmin(fmin(p.x - box.min.x, box.max.x - p.x),
                                     fmin(p.z - box.min.z, box.max.z - p.z)));
            Vec2 q = {corner & 1 ? box.min.x : box.max.x, corner & 2 ? box.min.z : box.max.z};
            q = vec2_sub(q, pose.position);
            depth = fmax(depth, fmin(half_length - fabs(vec2_dot(forward, q)),
                                     half_width - fabs(vec2_cross(forward, q))));
        }
    }
    return depth;
}

// Returns the hardest impact, and checks the depth at every tick.
static Impact hold(Car *car, CarControls controls, double seconds, Solids solids)
{
    Impact hardest = {0};
    for (long i = 0; i < lround(seconds / TICK); i++) {
        Pose before = car->pose;
        car_step(car, SPEC, controls, SURFACE_ROAD);
        Impact impact = car_collide(car, SPEC, before, solids);
        assert_between(depth_inside(car->pose, solids), 0, 0.011);
        if (impact.closing_speed > hardest.closing_speed)
            hardest = impact;
    }
    return hardest;
}

TEST(only_the_turned_outline_touches)
{
    Pose diagonal = {{0, 0}, radians(45)};
    const Solid beside[] = {{.box = aabb_around((Vec2){1.2, 1.2}, 0.15)}};
    const Solid ahead[] = {{.box = aabb_around((Vec2){1.6, -1.6}, 0.15)}};
    assert_false(car_touches(&(Car){diagonal}, SPEC, SOLIDS(beside)));
    assert_true(car_touches(&(Car){diagonal}, SPEC, SOLIDS(ahead)));
}

TEST(a_square_hit_is_reported_and_stops_the_car_without_a_spin)
{
    Car car = moving((Vec2){0, 0}, radians(90), 40);
    Impact impact = hold(&car, FORWARDS, 3, SOLIDS(EAST_WALL));
    assert_true(impact.hit);
    assert_near(vec2_distance(impact.point, (Vec2){3, 0}), 0, 1e-6);
    assert_near(impact.normal.x, -1, 1e-9);
    assert_near(impact.closing_speed, 40, 0.1);
    assert_near(impact.scrape_speed, 0, 1e-6);
    assert_near(car.pose.heading, radians(90), 1e-6);
    assert_near(car.pose.position.x, 3 - SPEC->length / 2, 1e-5);
}

TEST(it_cannot_tunnel_through_a_pole)
{
    const Solid pole[] = {{.box = aabb_around((Vec2){0, -10}, 0.15)}};
    for (int speed = 55; speed <= 230; speed += 7) {
        Car car = moving((Vec2){0, 0}, 0, speed);
        hold(&car, FORWARDS, 0.5, SOLIDS(pole));
        assert_between(car.pose.position.z, -7.66, 30);
    }
}

TEST(a_scrape_keeps_most_of_the_speed_and_turns_the_car_along_the_wall)
{
    const double kept[] = {0.97, 0.9, 0.8};
    for (int i = 0; i < 3; i++) {
        double angle = radians(10 * (i + 1));
        Car car = moving((Vec2){0.5, 0}, angle, 40);
        Impact impact = hold(&car, FORWARDS, 0.7, SOLIDS(EAST_WALL));
        assert_near(impact.scrape_speed, 40 * cos(angle), 0.1);
        assert_between(car_speed(&car), 40 * kept[i], 40);
        assert_near(degrees(car.pose.heading), 0, 2);
    }
}

TEST(a_row_of_buildings_feels_like_one_wall)
{
    Solid row[40];
    for (int i = 0; i < 40; i++)
        row[i] = (Solid){.box = {{3, 10 - 7.0 * (i + 1)}, {15 + i % 3, 10 - 7.0 * i}}};
    Random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        double heading = random_real(&random, 0.02, 0.9);
        double speed = random_real(&random, 3, 55);
        Car by_row = moving((Vec2){0, random_real(&random, -7, 0)}, heading, speed);
        Car by_wall = by_row;
        CarControls leaning = {.throttle = 1, .steering = 0.3};
        hold(&by_row, leaning, 2, SOLIDS(row));
        hold(&by_wall, leaning, 2, SOLIDS(EAST_WALL));
        assert_near(car_speed(&by_row), car_speed(&by_wall), 0.5);
    }
}

TEST(it_scrapes_past_buildings_that_are_set_back)
{
    Solid row[30];
    for (int i = 0; i < 30; i++)
        row[i] = (Solid){.box = {{3 + i % 2, 10 - 12.0 * (i + 1)}, {20, 10 - 12.0 * i}}};
    Car car = moving((Vec2){1.8, 6}, radians(3), 30);
    assert_true(hold(&car, FORWARDS, 5, SOLIDS(row)).hit);
    assert_between(car_speed(&car), 35, 40);
}

// A walled yard of blocks and poles, with gaps from none to several cars wide.
static void build_yard(Solid yard[40], Vec2 centre, Random *random)
{
    for (int i = 0; i < 4; i++) {
        Vec2 side = vec2_add_scaled(centre, vec2_from_heading(i * M_PI / 2), 60);
        yard[i] = (Solid){.box = aabb_around(side, 30)};
    }
    for (int i = 4; i < 40; i++) {
        Vec2 direction = vec2_from_heading(random_real(random, 0, TAU));
        Vec2 at = vec2_add_scaled(centre, direction, random_real(random, 10, 32));
        yard[i] = (Solid){.box = aabb_around(at, i % 2 ? 0.15 : random_real(random, 1, 4))};
    }
}

// Whether some way of steering, with a few shunts back and forth, gets the car two metres away.
static bool can_leave(const Car *stuck, Solids solids)
{
    for (int steering = -1; steering <= 1; steering++) {
        Car car = {.pose = stuck->pose};
        for (int shunt = 0; shunt < 8; shunt++) {
            hold(&car, (CarControls){.throttle = shunt % 2 ? 1 : -1, .steering = steering}, 1.5,
                 solids);
            if (vec2_distance(car.pose.position, stuck->pose.position) > 2)
                return true;
        }
    }
    return false;
}

static void drive_at_random(Vec2 centre, uint64_t seed)
{
    Random random = {seed};
    Solid yard[40];
    build_yard(yard, centre, &random);
    Car car = moving(centre, random_real(&random, 0, TAU), 55);
    for (int spell = 0; spell < 30; spell++) {
        CarControls controls = {.boost = true};
        controls.throttle = random_chance(&random, 70) ? 1 : -1;
        controls.steering = random_int(&random, -1, 1);
        controls.handbrake = random_chance(&random, 15);
        hold(&car, controls, 1, SOLIDS(yard));
        assert_between(vec2_distance(car.pose.position, centre), 0, 43);
        if (spell % 5 == 4) {
            assert_true(can_leave(&car, SOLIDS(yard)));
            car = moving(car.pose.position, car.pose.heading, 55);
        }
    }
}

TEST(random_drivers_stay_out_of_solids_and_can_leave_at_the_origin_and_9000_km_away)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        drive_at_random((Vec2){0, 0}, seed);
        drive_at_random((Vec2){9e6, -9e6}, seed);
    }
}

TEST(it_backs_out_of_a_corner)
{
    const Solid corner[] = {{.box = {{5, -30}, {30, 30}}}, {.box = {{-30, -30}, {5, -5}}}};
    for (int angle = 5; angle < 90; angle += 10) {
        Car car = moving((Vec2){0, 0}, radians(angle), 30);
        hold(&car, FORWARDS, 3, SOLIDS(corner));
        Vec2 stopped = car.pose.position;
        hold(&car, (CarControls){.throttle = -1}, 2, SOLIDS(corner));
        assert_between(vec2_distance(car.pose.position, stopped), 5, 20);
    }
}

TEST(it_backs_out_of_a_narrow_gap_that_it_was_rammed_into)
{
    Random random = {2};
    for (int trial = 0; trial < 300; trial++) {
        double half_gap = random_real(&random, 0.9, 2.2);
        const Solid gap[] = {{.box = {{-30, -20}, {-half_gap, -6}}},
                             {.box = {{half_gap, -20}, {30, -6}}},
                             {.box = {{-30, -40}, {30, -20}}}};
        Car car = moving((Vec2){0, 0}, random_real(&random, -0.15, 0.15), 40);
        hold(&car, (CarControls){.throttle = 1, .steering = trial % 3 - 1}, 2, SOLIDS(gap));
        Vec2 stopped = car.pose.position;
        hold(&car, (CarControls){.throttle = -1}, 3, SOLIDS(gap));
        assert_between(vec2_distance(car.pose.position, stopped), 3, 40);
    }
}

TEST(it_shuffles_out_of_a_slot_ten_centimetres_longer_than_itself)
{
    const Solid slot[] = {{.box = {{-9, -9}, {1, -2.25}}}, {.box = {{-9, 2.25}, {1, 9}}}};
    assert_true(can_leave(&(Car){0}, SOLIDS(slot)));
}

TEST(with_its_nose_to_a_wall_it_steers_off_but_only_under_power)
{
    Car car = {.pose = {{0.8, 0}, radians(90)}};
    hold(&car, (CarControls){.steering = -1}, 1, SOLIDS(EAST_WALL));
    assert_near(degrees(car.pose.heading), 90, 1e-6);
    hold(&car, (CarControls){.throttle = 1, .steering = -1}, 2.5, SOLIDS(EAST_WALL));
    assert_between(car_speed(&car), 4, 20);
}

TEST(the_reach_holds_the_car_before_and_after_a_tick)
{
    Car car = moving((Vec2){0, 0}, radians(-23), 55);
    Vec2 tail = pose_point(car.pose, -SPEC->length / 2, -SPEC->width / 2);
    car_step(&car, SPEC, FORWARDS, SURFACE_ROAD);
    assert_true(aabb_distance(car_query_box(car.pose, SPEC), tail) == 0);
}

TEST(a_pole_caught_by_the_end_of_the_bumper_is_glanced_off)
{
    for (int side = -1; side <= 1; side += 2) {
        const Solid pole[] = {{.box = aabb_around((Vec2){side * 0.85, -6}, 0.1)}};
        Car car = moving((Vec2){0}, 0, 14);
        assert_true(hold(&car, (CarControls){0}, 0.8, SOLIDS(pole)).hit);
        assert_between(car_speed(&car), 10, 14);
        assert_true(car.pose.position.z < -9 && car.pose.position.x * side < 0);
    }
}

// A triangle whose long side runs north-east, 20 m north of the origin.
static Solid slanted_wall(double base)
{
    Solid wall = {.height = 9, .base = base, .footprint = {{{-60, -80}, {60, -80}, {-60, 40}}, 3}};
    wall.box = points_bounds(wall.footprint.corners, 3);
    return wall;
}

TEST(a_car_slides_along_a_footprint_and_not_along_its_bounding_box)
{
    Solid wall = slanted_wall(0);
    Car car = moving((Vec2){0, 10}, 0, 20);
    Impact hardest = {0};
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        Pose before = car.pose;
        car_step(&car, SPEC, FORWARDS, SURFACE_ROAD);
        impact_keep_harder(&hardest, car_collide(&car, SPEC, before, (Solids){&wall, 1}));
        for (int corner = 0; corner < 4; corner++) {
            Vec2 point = pose_point(car.pose, (corner / 2 ? 0.5 : -0.5) * SPEC->length,
                                    (corner % 2 ? 0.5 : -0.5) * SPEC->width);
            assert_true(polygon_distance(wall.footprint.corners, 3, point) > -0.01);
        }
    }
    assert_near(vec2_distance(hardest.normal, (Vec2){M_SQRT1_2, M_SQRT1_2}), 0, 1e-9);
    assert_true(car.pose.position.x > 15);
}

TEST(a_car_passes_under_a_solid_that_is_above_its_roof)
{
    Solid low = slanted_wall(SPEC->height - 0.1), high = slanted_wall(SPEC->height + 0.1);
    Pose inside = {{-30, -30}};
    assert_true(car_touches(&(Car){inside}, SPEC, (Solids){&low, 1}));
    assert_false(car_touches(&(Car){inside}, SPEC, (Solids){&high, 1}));
}

TEST(a_step_between_two_pieces_of_a_parapet_does_not_catch)
{
    double side = SPEC->width / 2;
    for (int i = 0; i < 20; i++) {
        Solid pieces[] = {{{{side, -10}, {side + 0.45, 10}}, 1, SOLID_PARAPET},
                          {{{side - 0.1, -40}, {side + 0.35, -10}}, 1, SOLID_PARAPET}};
        Car car = {{{0, 0.01 * i}}, .velocity = {0, -20}};
        while (car.pose.position.z > -15) {
            Pose before = car.pose;
            car_step(&car, SPEC, (CarControls){.throttle = 1}, SURFACE_ROAD);
            car_collide(&car, SPEC, before, (Solids){pieces, 2});
            assert_true(car_speed(&car) > 19);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_between_two_pieces_of_a_parapet_does_not_catch),
        cmocka_unit_test(a_car_slides_along_a_footprint_and_not_along_its_bounding_box),
        cmocka_unit_test(a_car_passes_under_a_solid_that_is_above_its_roof),
        cmocka_unit_test(only_the_turned_outline_touches),
        cmocka_unit_test(a_square_hit_is_reported_and_stops_the_car_without_a_spin),
        cmocka_unit_test(it_cannot_tunnel_through_a_pole),
        cmocka_unit_test(a_scrape_keeps_most_of_the_speed_and_turns_the_car_along_the_wall),
        cmocka_unit_test(a_row_of_buildings_feels_like_one_wall),
        cmocka_unit_test(it_scrapes_past_buildings_that_are_set_back),
        cmocka_unit_test(
            random_drivers_stay_out_of_solids_and_can_leave_at_the_origin_and_9000_km_away),
        cmocka_unit_test(it_backs_out_of_a_corner),
        cmocka_unit_test(it_backs_out_of_a_narrow_gap_that_it_was_rammed_into),
        cmocka_unit_test(it_shuffles_out_of_a_slot_ten_centimetres_longer_than_itself),
        cmocka_unit_test(with_its_nose_to_a_wall_it_steers_off_but_only_under_power),
        cmocka_unit_test(the_reach_holds_the_car_before_and_after_a_tick),
        cmocka_unit_test(a_pole_caught_by_the_end_of_the_bumper_is_glanced_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
