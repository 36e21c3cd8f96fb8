// Routes, the autopilot and traffic in a world with no grid.
#include "city/city.h"

#include "city/guide.h"
#include "testing.h"
#include "traffic/lane_path.h"
#include "traffic/route.h"
#include "world/hamlet.h"

static Vec2 along_road(int from, int to, double share)
{
    return vec2_lerp(HAMLET[from], HAMLET[to], share);
}

TEST(a_route_runs_from_the_diagonal_into_the_dead_end)
{
    World *world = hamlet_new();
    Route route =
        route_find(world, world_source(world)->start, 0, along_road(FIVE_WAYS, DEAD_END, 0.8));
    assert_int_equal(arrlen(route.roads), 3);
    assert_true(route.roads[0].id.number == DIAGONAL && route.roads[2].id.number == CLOSE);
    assert_near(route.after, 30, 1);
    Path path = {0};
    path_add_roads(&path, world, route.roads, 3);
    list_each (point, path.points)
        assert_int_equal(world_ground(world, point->position), GROUND_ROAD);
    path_free(&path);
    arrfree(route.roads);
    world_free(world);
}

TEST(a_route_turns_round_at_a_dead_end)
{
    World *world = hamlet_new();
    DirectedRoad close = {.id.number = CLOSE};
    Route route = route_find_from_road(world, close, along_road(FIVE_WAYS, DEAD_END, 0.5),
                                       along_road(FIVE_WAYS, SOUTH_CORNER, 0.5));
    assert_int_equal(arrlen(route.roads), 3);
    assert_true(directed_road_equal(route.roads[1], road_reverse(close)));
    arrfree(route.roads);
    world_free(world);
}

TEST(no_route_leads_the_wrong_way_up_a_one_way_road_or_out_of_the_world)
{
    World *world = hamlet_new();
    Car car = {.pose = world_source(world)->start};
    assert_null(route_find(world, car.pose, 0, (Vec2){20000, 0}).roads);
    Guide guide = {0};
    guide_set(&guide, along_road(NO_ENTRY, FIVE_WAYS, 0.2));
    guide_step(&guide, world, &car);
    Vec2 *line = NULL;
    guide_line(&guide, INFINITY, &line);
    assert_null(line);
    assert_false(guide.arrived);
    assert_near(guide.left, vec2_distance(car.pose.position, guide.destination), 1e-9);
    guide_clear(&guide);
    world_free(world);
}

TEST(the_autopilot_drives_there_and_stays_on_the_road)
{
    City *city = city_new(hamlet_new(), 0);
    city_start_autopilot(city);
    Vec2 destination = along_road(FIVE_WAYS, DEAD_END, 0.6);
    while (city->on_autopilot && city_time(city) < 120) {
        city_step(city, (CityControls){.destination = &destination});
        assert_false(city->car.off_road || city->teleported);
    }
    assert_between(vec2_distance(city->car.pose.position, destination), 0, 6);
    city_free(city);
}

TEST(traffic_uses_every_road_and_never_collides)
{
    City *city = city_new(hamlet_new(), 1);
    city_place_car(city, (Pose){{40, -15}, M_PI_2});
    unsigned roads_used = 0;
    while (city_time(city) < 180) {
        city_step(city, (CityControls){0});
        list_each (car, city->traffic.cars) {
            assert_int_equal(car->state, TRAFFIC_IN_LANE);
            assert_true(lane_count(city->world, car->motorist.legs->stretch.lane.road) > 0);
            assert_between(car->stopped_for, 0, 60);
            roads_used |= 1U << car->motorist.legs->stretch.lane.road.id.number;
            for (const TrafficCar *other = city->traffic.cars; other < car; other++)
                assert_true(obb_gap(car_obb(car->car.pose, &car->motorist.spec),
                                    car_obb(other->car.pose, &other->motorist.spec)) > 0);
        }
    }
    assert_int_equal(roads_used | 1U << ONE_WAY, (1U << HAMLET_ROADS) - 1);
    city_free(city);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_runs_from_the_diagonal_into_the_dead_end),
        cmocka_unit_test(a_route_turns_round_at_a_dead_end),
        cmocka_unit_test(no_route_leads_the_wrong_way_up_a_one_way_road_or_out_of_the_world),
        cmocka_unit_test(the_autopilot_drives_there_and_stays_on_the_road),
        cmocka_unit_test(traffic_uses_every_road_and_never_collides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
