// The car and its camera on terrain: slopes, crests, cliffs, roofs, quays and the sea.
#include "camera/camera.h"
#include "camera/drone.h"
#include "city/city.h"
#include "city/shore.h"
#include "testing.h"
#include "world/hills.h"
#include "world/terrain.h"

#define NORTH 0.0
#define EAST (M_PI / 2)
#define SOUTH M_PI
#define WEST (-M_PI / 2)

static const CityControls COASTING = {0}, FULL_THROTTLE = {.car.throttle = 1},
                          BOOSTING = {.car = {.throttle = 1, .boost = true}};

static City *city_at(Vec2 position, double heading, double speed)
{
    City *city = city_new(hills_new(), 0);
    city_place_car(city, (Pose){position, heading});
    city->car.velocity = vec2_scale(vec2_from_heading(heading), speed);
    city->car.climb = vec2_dot(city->car.slope, city->car.velocity);
    return city;
}

// Returns the hardest closing speed with a wall.
static double drive(City *city, CityControls controls, double seconds)
{
    double hardest = 0;
    for (long i = lround(seconds / TICK); i > 0; i--) {
        city_step(city, controls);
        const Car *car = &city->car;
        assert_true(car->y >= world_terrain_surface(city->world, car->pose.position).height - 1e-9);
        assert_false(
            car_touches(car, &city->spec, city_solids(city, aabb_around(car->pose.position, 0))) &&
            !city->impact.hit);
        hardest = fmax(hardest, city->impact.closing_speed);
    }
    return hardest;
}

static double speed_after(Vec2 position, double heading, CityControls controls)
{
    City *city = city_at(position, heading, 15);
    drive(city, controls, 3);
    double speed = car_speed(&city->car);
    city_free(city);
    return speed;
}

TEST(the_ground_has_no_step_from_road_to_verge)
{
    World *world = hills_new();
    double last = hills_road_height(-200);
    for (int i = 0; i < 1000; i++) {
        double height = ground_at(world, (Vec2){-200, i * 0.01}, -INFINITY).height;
        assert_near(height, last, 0.002);
        last = height;
    }
    assert_near(last, hills_road_height(-200) - 0.12, 0.01);
    assert_int_equal(world_ground(world, (Vec2){HILLS_SHORE + 10, 30}), GROUND_SAND);
    assert_near(ground_at(world, (Vec2){HILLS_SHORE - 8, 30}, 0).depth, 0.4, 0.01);
    world_free(world);
}

TEST(a_hill_slows_the_car_going_up_and_speeds_it_coming_down)
{
    double level = speed_after((Vec2){100, 3}, EAST, FULL_THROTTLE);
    assert_between(speed_after((Vec2){-280, 3}, EAST, FULL_THROTTLE), 15, level - 4);
    assert_between(speed_after((Vec2){-120, 3}, WEST, FULL_THROTTLE), level + 4, 60);
    assert_between(speed_after((Vec2){-120, 3}, WEST, COASTING), 17, 25);
}

TEST(a_car_on_level_tarmac_drives_exactly_as_with_no_ground)
{
    City *city = city_at((Vec2){100, 0}, EAST, 0);
    Car plain = {.pose = city->car.pose};
    for (int i = 0; i < 4 * TICKS_PER_SECOND; i++) {
        CarControls controls = {.throttle = 1, .steering = 0.05 * cos(i / 20.0)};
        city_step(city, (CityControls){controls});
        Pose before = plain.pose;
        car_step(&plain, &city->spec, controls, SURFACE_ROAD);
        car_collide(&plain, &city->spec, before, (Solids){0});
        assert_false(city->car.off_road);
        assert_true(plain.velocity.x == city->car.velocity.x &&
                    plain.velocity.z == city->car.velocity.z);
    }
    city_free(city);
}

TEST(a_parked_car_holds_still_on_a_steep_street)
{
    for (int turn = 0; turn < 8; turn++) {
        City *city = city_at((Vec2){-200, 1}, turn * TAU / 8, 0);
        drive(city, COASTING, 1);
        assert_near(vec2_distance(city->car.pose.position, (Vec2){-200, 1}), 0, 0);
        assert_near(city->car.slope.x, HILLS_GRADE, 1e-6);
        city_free(city);
    }
}

TEST(a_crest_launches_only_a_fast_car_and_it_flies_on_a_parabola)
{
    City *slow = city_at((Vec2){HILLS_CREST - 5, 3}, EAST, 11);
    while (car_speed(&slow->car) > 5) {
        drive(slow, COASTING, TICK);
        assert_false(slow->car.airborne);
    }
    city_free(slow);

    City *city = city_at((Vec2){HILLS_CREST - 3, 3}, EAST, 35);
    double highest = 0, nose_down = 0, landing = 0;
    while (landing == 0) {
        drive(city, FULL_THROTTLE, TICK);
        assert_true(city_time(city) < 2);
        highest = fmax(highest, city->car.y - HILLS_HIGH);
        nose_down = fmin(nose_down, city->car.slope.x);
        landing = city->car.landing;
    }
    double climb = 35 * HILLS_GRADE;
    assert_near(highest, climb * climb / (2 * GRAVITY), 0.1);
    assert_near(landing, climb, 0.3);
    assert_between(nose_down, -0.2, -0.01);
    assert_near(car_speed(&city->car), 35, 0.5);
    drive(city, FULL_THROTTLE, 0.05);
    assert_true(city->car.heave.offset < -0.08);
    city_free(city);
}

TEST(the_facets_of_a_field_neither_launch_nor_shake_it)
{
    City *city = city_at((Vec2){0, 220}, 2, 9);
    Vec2 turning = {0};
    for (int i = 0; i < 10 * TICKS_PER_SECOND; i++) {
        drive(city, FULL_THROTTLE, TICK);
        assert_true(!city->car.airborne && city->car.landing == 0 && city->car.air_gap < 0.02);
        Vec2 now = vec2_sub(city->car.slope, city->car_before.slope);
        assert_between(vec2_distance(now, turning), 0, 3e-4);
        turning = now;
    }
    city_free(city);
}

TEST(a_crash_on_the_way_up_a_hill_does_not_throw_it_into_the_air)
{
    City *city = city_at((Vec2){HILLS_FOOT + 50, 0}, M_PI_2, 35);
    car_hit_wall(&city->car, &city->spec,
                 (Contact){{-1, 0}, 0, pose_point(city->car.pose, city->spec.length / 2, 0)});
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        drive(city, COASTING, TICK);
        assert_false(city->car.airborne);
    }
    city_free(city);
}

TEST(a_cliff_stops_it_like_a_wall_at_any_speed)
{
    for (int speed = 5; speed <= 65; speed += 20) {
        City *city = city_at((Vec2){0, HILLS_CLIFF + 6}, NORTH + speed / 200.0, speed);
        assert_between(drive(city, BOOSTING, 2), 0.5 * speed, speed + 8);
        assert_between(city->car.y, HILLS_HIGH, HILLS_HIGH + 1);
        drive(city, (CityControls){.reset = true}, TICK);
        assert_int_equal(city->ground.material, GROUND_ROAD);
        city_free(city);
    }
}

TEST(it_falls_or_slides_off_a_cliff_and_drives_on)
{
    for (int speed = 1; speed <= 41; speed += 8) {
        City *city = city_at((Vec2){0, HILLS_CLIFF - 11}, SOUTH, speed);
        drive(city, (CityControls){.car.throttle = 0.3}, 7);
        assert_true(city->car.pose.position.z > HILLS_CLIFF + 4 && !city->car.airborne);
        assert_between(vec2_length(city->car.slope), 0, 0.2);
        city_free(city);
    }
}

TEST(a_fall_gives_it_no_more_speed_than_gravity_could)
{
    for (int turn = -3; turn <= 3; turn++) {
        City *city = city_at((Vec2){0, HILLS_CLIFF - 11}, SOUTH + 0.4 * turn, 6);
        for (int i = 0; i < 4 * TICKS_PER_SECOND; i++) {
            drive(city, (CityControls){.car.throttle = 0.1}, TICK);
            double drop = HILLS_HIGH + HILLS_CLIFF_HEIGHT - city->car.y;
            assert_between(hypot(vec2_length(city->car.velocity), city->car.climb), 0,
                           sqrt(6 * 6 + 2 * GRAVITY * fmax(0, drop)) + 1);
        }
        city_free(city);
    }
}

TEST(a_flying_car_clears_a_bench_that_one_on_the_ground_breaks)
{
    for (int flying = 0; flying < 2; flying++) {
        City *city = city_at((Vec2){20, 0}, EAST, 25);
        city->car.climb = 6 * flying;
        drive(city, COASTING, 1.5);
        assert_int_equal(arrlen(city->breakage.props), !flying);
        city_free(city);
    }
}

TEST(it_lands_on_a_roof_and_slides_off_a_bench)
{
    City *city = city_at((Vec2){0, 100}, EAST, 0);
    city->car = (Car){.pose.position = aabb_centre(HILLS_SHED), .y = HILLS_HIGH + 20};
    drive(city, COASTING, 3);
    assert_near(city->car.y, HILLS_HIGH + 3, 0.01);
    drive(city, FULL_THROTTLE, 5);
    assert_near(city->car.y, HILLS_HIGH, 0.01);

    city->car = (Car){.pose.position = aabb_centre(HILLS_BENCH), .y = HILLS_HIGH + 2};
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        drive(city, COASTING, TICK);
        assert_true(vec2_distance(city->car.pose.position, city->car_before.pose.position) < 0.05);
    }
    assert_near(city->car.y, HILLS_HIGH, 0.01);
    city_free(city);
}

TEST(a_quay_is_a_wall_from_below_and_ground_from_above)
{
    City *city = city_at((Vec2){HILLS_SHORE + 10, 45}, SOUTH, 8);
    assert_true(drive(city, FULL_THROTTLE, 3) > 5);
    assert_true(city->car.pose.position.z < HILLS_QUAY.min.z - 2);

    city_place_car(city, (Pose){aabb_centre(HILLS_QUAY), WEST});
    assert_true(city->car.y == HILLS_QUAY_HEIGHT && !city->car.off_road);
    int splashes = 0;
    do {
        assert_near(drive(city, FULL_THROTTLE, TICK), 0, 0);
        splashes += city->splash > 0;
        assert_true(city_time(city) < 12);
    } while (!city->teleported);
    assert_int_equal(splashes, 1);
    assert_int_equal(city->ground.material, GROUND_ROAD);
    city_free(city);
}

TEST(shallow_water_can_be_forded)
{
    City *city = city_at((Vec2){HILLS_SHORE + 2, 150}, SOUTH + 0.1, 8);
    for (int i = 0; i < 10 * TICKS_PER_SECOND; i++) {
        drive(city, FULL_THROTTLE, TICK);
        assert_int_equal(city->ticks_in_water, 0);
        if (city->ground.depth > 0.3)
            break;
    }
    assert_true(city->ground.depth > 0.3 && city->car.y < -0.25 && car_speed(&city->car) > 6);
    city_free(city);
}

TEST(cars_touch_on_a_slope_however_long_they_are)
{
    const CarSpec *bus = &VEHICLES[VEHICLE_BUS].car, *coupe = &VEHICLES[VEHICLE_COUPE].car;
    Car low = {.slope = {0.25, 0}}, high = {.pose.position = {8, 0}, .y = 2, .slope = {0.25, 0}};
    assert_true(car_shares_level(&low, coupe, &high, bus));
    high.y += coupe->height + 0.1;
    assert_false(car_shares_level(&low, coupe, &high, bus));
}

TEST(the_camera_keeps_out_of_the_hills_and_the_car_in_the_picture)
{
    static const Pose STARTS[] = {{{HILLS_CREST - 60, 3}, EAST},
                                  {{HILLS_CREST + 30, 3}, WEST},
                                  {{0, HILLS_CLIFF - 30}, SOUTH},
                                  {{0, HILLS_CLIFF + 4}, SOUTH + 1}};
    for (int run = 0; run < 12; run++) {
        City *city = city_at(STARTS[run % 4].position, STARTS[run % 4].heading, 30);
        Camera camera = camera_new(CAMERA_SETTINGS_DEFAULT, &city->car);
        camera.terrain = world_surface(city->world);
        camera_snap(&camera, &city->car, (Solids){0});
        const CameraControls looks[] = {{0},
                                        {.angle = -1, .distance = 1},
                                        {.free_look = true, .orbit_right = 0.02, .angle = -1}};
        for (int i = 0; i < 4 * TICKS_PER_SECOND; i++) {
            drive(city, FULL_THROTTLE, TICK);
            camera_step(&camera, looks[run / 4], &city->car, city->impact, (Solids){0});
            Viewpoint eye = camera_viewpoint(&camera, 0.5);
            assert_true(eye.height >
                        height_field_at(camera.terrain, eye.pose.position) + VIEWPOINT_NEAR);
            double up = atan2(city->car.y + 0.7 - eye.height,
                              vec2_distance(eye.pose.position, city->car.pose.position));
            assert_near(up, eye.pitch, eye.field_of_view / 2);
        }
        city_free(city);
    }
}

// Radians from the bottom of the picture up to the car's tail, after a second at speed.
static double room_below_tail(Vec2 start)
{
    City *city = city_at(start, EAST, 20);
    Camera camera = camera_new(CAMERA_SETTINGS_DEFAULT, &city->car);
    camera.terrain = world_surface(city->world);
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        drive(city, FULL_THROTTLE, TICK);
        camera_step(&camera, (CameraControls){0}, &city->car, city->impact, (Solids){0});
    }
    Viewpoint eye = camera.current;
    Vec2 tail = pose_point(city->car.pose, -city->spec.length / 2, 0);
    double up = atan2(car_plane_height(&city->car, tail) - eye.height,
                      vec2_distance(eye.pose.position, tail));
    city_free(city);
    return up - eye.pitch + eye.field_of_view / 2;
}

TEST(a_climb_keeps_the_cars_tail_in_the_picture)
{
    double level = room_below_tail((Vec2){100, 3});
    assert_between(room_below_tail((Vec2){HILLS_FOOT + 20, 3}), level / 2, 2 * level);
    assert_between(room_below_tail((Vec2){HILLS_CREST - 30, 3}), level / 2, 2 * level);
}

TEST(the_drone_rides_up_a_cliff)
{
    World *world = hills_new();
    Drone drone =
        drone_new((Viewpoint){{{0, HILLS_CLIFF + 10}, NORTH}, HILLS_HIGH + 2, .field_of_view = 1},
                  world_surface(world));
    for (int i = 0; i < 4 * TICKS_PER_SECOND; i++) {
        drone_step(&drone, (DroneControls){.ahead = 1, .up = -1, .fast = true}, (Solids){0});
        assert_true(drone.current.height >= eye_floor(drone.terrain, drone.current.pose.position));
        assert_near(drone.current.height, drone.previous.height, 0.8);
    }
    assert_near(drone.current.height, HILLS_HIGH + HILLS_CLIFF_HEIGHT + 0.5, 0.1);
    world_free(world);
}

TEST(surf_is_heard_from_the_sea_and_only_near_it)
{
    World *world = hills_new();
    Vec2 surf = shore_surf(world, &(Car){.pose.position = {HILLS_SHORE + 10, 0}});
    assert_between(surf.x, -1, -0.7);
    assert_near(vec2_length(shore_surf(world, &(Car){0})), 0, 0);
    world_free(world);
}

// The level end of the wide avenue before it reaches out over this one, which falls away.
TEST(a_road_that_falls_from_a_junction_has_nothing_overhead)
{
    World *world = world_generate(LAND_DESERT, 5);
    for (int i = 0; i <= 40; i++) {
        Vec2 position = vec2_lerp((Vec2){-122, 205}, (Vec2){-126, 181}, i / 40.0);
        double height = world_terrain_surface(world, position).height;
        assert_true(isinf(ground_at(world, position, height).ceiling));
    }
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_has_no_step_from_road_to_verge),
        cmocka_unit_test(a_hill_slows_the_car_going_up_and_speeds_it_coming_down),
        cmocka_unit_test(a_car_on_level_tarmac_drives_exactly_as_with_no_ground),
        cmocka_unit_test(a_parked_car_holds_still_on_a_steep_street),
        cmocka_unit_test(a_crest_launches_only_a_fast_car_and_it_flies_on_a_parabola),
        cmocka_unit_test(the_facets_of_a_field_neither_launch_nor_shake_it),
        cmocka_unit_test(a_crash_on_the_way_up_a_hill_does_not_throw_it_into_the_air),
        cmocka_unit_test(a_cliff_stops_it_like_a_wall_at_any_speed),
        cmocka_unit_test(it_falls_or_slides_off_a_cliff_and_drives_on),
        cmocka_unit_test(a_fall_gives_it_no_more_speed_than_gravity_could),
        cmocka_unit_test(a_flying_car_clears_a_bench_that_one_on_the_ground_breaks),
        cmocka_unit_test(it_lands_on_a_roof_and_slides_off_a_bench),
        cmocka_unit_test(a_quay_is_a_wall_from_below_and_ground_from_above),
        cmocka_unit_test(shallow_water_can_be_forded),
        cmocka_unit_test(cars_touch_on_a_slope_however_long_they_are),
        cmocka_unit_test(the_camera_keeps_out_of_the_hills_and_the_car_in_the_picture),
        cmocka_unit_test(a_climb_keeps_the_cars_tail_in_the_picture),
        cmocka_unit_test(the_drone_rides_up_a_cliff),
        cmocka_unit_test(surf_is_heard_from_the_sea_and_only_near_it),
        cmocka_unit_test(a_road_that_falls_from_a_junction_has_nothing_overhead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
