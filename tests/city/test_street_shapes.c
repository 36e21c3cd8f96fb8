// Traffic and the autopilot in small towns with awkward streets, on both sides of the road.
#include <glib.h>

#include "city/guide.h"
#include "core/geometry/polyline.h"
#include "streets.h"
#include "traffic/route.h"
#include "world/osm/town_file.h"

#define LOOKS_PER_SECOND 5

typedef void TownWriter(TownFile *town, int side);

// What was seen in a run.
typedef struct {
    int on_roundabout, on_bridge, turning_round; // looks at a car
    double slowest_on_motorway;                  // m/s
    double driven;                               // metres, by the autopilot
} Tally;

static World *open_town(TownWriter *write, TrafficSide side)
{
    TownFile town = town_file_new(450);
    write(&town, side == SIDE_LEFT ? -1 : 1);
    g_autofree char *path = town_file_save(&town);
    World *world = world_open(path, (RealTownOptions){.side = side}, NULL);
    g_remove(path);
    assert_non_null(world);
    return world;
}

// Mirrored for the left, so that a one-way road still runs the way that it should.
static void add_way(TownFile *town, int side, const char *tags, const char *points)
{
    g_autoptr(GString) mirrored = g_string_new(NULL);
    g_auto(GStrv) places = g_strsplit(points, " ", -1);
    for (char **place = places; *place; place++) {
        char *comma = NULL;
        int x = (int)g_ascii_strtoll(*place, &comma, 10);
        g_string_append_printf(mirrored, "%d%s ", side * x, comma);
    }
    town_way(town, tags, mirrored->str);
}

static void write_roundabout(TownFile *town, int side)
{
    add_way(town, side, "highway=primary|junction=roundabout",
            "0,14 10,10 14,0 10,-10 0,-14 -10,-10 -14,0 -10,10 0,14");
    add_way(town, side, "highway=primary", "14,0 130,0 130,130 0,130 0,14");
    add_way(town, side, "highway=primary", "-14,0 -130,0 -130,-130 0,-130 0,-14");
}

static void write_dual_carriageway(TownFile *town, int side)
{
    add_way(town, side, "highway=primary|oneway=yes|lanes=2", "-170,0 -120,6 0,6 120,6 170,0");
    add_way(town, side, "highway=primary|oneway=yes|lanes=2", "170,0 120,-6 0,-6 -120,-6 -170,0");
    add_way(town, side, "highway=secondary",
            "170,0 230,0 230,120 0,120 0,6 0,-6 0,-120 -230,-120 -230,0 -170,0");
    town_node(town, "highway=traffic_signals", "0,6");
    town_node(town, "highway=traffic_signals", "0,-6");
}

static void write_dead_ends(TownFile *town, int side)
{
    add_way(town, side, "highway=tertiary", "-120,0 0,0 9,0 120,0");
    add_way(town, side, "highway=residential", "0,0 0,-60 30,-100");
    add_way(town, side, "highway=residential", "9,0 9,90");
}

// A figure of eight.
static void write_flyover(TownFile *town, int side)
{
    add_way(town, side, "highway=primary|bridge=yes|layer=1", "-30,0 30,0");
    add_way(town, side, "highway=primary",
            "30,0 170,0 170,170 0,170 0,60 0,-60 0,-170 -170,-170 -170,0 -30,0");
}

// A ring, with a slip road that leaves it and joins it again.
static void write_motorway(TownFile *town, int side)
{
    add_way(
        town, side, "highway=motorway|lanes=2",
        "-250,250 -170,250 170,250 250,250 330,215 370,130 370,-130 330,-215 250,-250 -250,-250 "
        "-330,-215 -370,-130 -370,130 -330,215 -250,250");
    add_way(town, side, "highway=motorway_link|oneway=yes",
            "-170,250 -90,266 0,270 90,266 170,250");
}

static void check_car(City *city, const Car *car, const Motorist *motorist, Tally *tally)
{
    Ground ground = ground_at(city->world, car->pose.position, car->y);
    assert_int_equal(ground.material, GROUND_ROAD);
    assert_near(car->y, ground.height, 0.15);

    const Leg *leg = motorist_junction(motorist);
    bool in_junction = motorist_to_stop_line(motorist) < 0;
    tally->turning_round += in_junction && leg->movement.turn == TURN_BACK;
    tally->on_bridge += car->y > 4;
    DirectedRoad nearest;
    Pose in_lane;
    assert_true(lane_nearest(city->world, car->pose, car->y, &nearest, &in_lane));
    const Road *road = world_road(city->world, nearest.id);
    tally->on_roundabout += road->roundabout;
    // A new car starts slowly.
    if (road->kind == ROAD_MOTORWAY && motorist->legs->claim != PLACED && city_time(city) > 10)
        tally->slowest_on_motorway = fmin(tally->slowest_on_motorway, car_speed(car));
    if (in_junction || motorist_tail(motorist) < motorist->legs->exit)
        return;
    // It goes the way of the road, and on the proper side of one that is two-way.
    assert_true(cos(in_lane.heading - car->pose.heading) > 0.8);
    Vec2 centre = polyline_nearest(road->points, car->pose.position).position;
    double aside =
        vec2_cross(vec2_from_heading(car->pose.heading), vec2_sub(car->pose.position, centre));
    if (road->lanes[!nearest.reversed] > 0)
        assert_true(aside * kerb_side(city->world) > 0);
}

static void look_over(City *city, Tally *tally)
{
    check_car(city, &city->car, &city->autopilot.motorist, tally);
    list_each (car, city->traffic.cars) {
        assert_int_equal(car->state, TRAFFIC_IN_LANE);
        assert_between(car->stopped_for, 0, 60);
        check_car(city, &car->car, &car->motorist, tally);
        for (const TrafficCar *other = city->traffic.cars; other < car; other++)
            assert_false(obb_overlaps(outline_of(car), outline_of(other)) &&
                         fabs(car->car.y - other->car.y) < SAME_LEVEL);
    }
}

static Tally soak(TownWriter *write, double density)
{
    Tally tally = {.slowest_on_motorway = INFINITY};
    for (TrafficSide side = SIDE_RIGHT; side <= SIDE_LEFT; side++) {
        City *city = city_new(open_town(write, side), density);
        assert_true(arrlen(city->traffic.cars) >= 5);
        city_start_autopilot(city);
        while (city_time(city) < 120) {
            city_step(city, (CityControls){0});
            assert_false(city->impact.hit || city->teleported);
            tally.driven += car_speed(&city->car) * TICK;
            if (city->ticks % (TICKS_PER_SECOND / LOOKS_PER_SECOND) == 1)
                look_over(city, &tally);
        }
        city_free(city);
    }
    assert_true(tally.driven > 700);
    return tally;
}

TEST(a_busy_roundabout_never_locks)
{
    assert_true(soak(write_roundabout, 2).on_roundabout > 500);
}

TEST(a_dual_carriageway_is_crossed_in_one_go)
{
    soak(write_dual_carriageway, 1.5);
}

TEST(cars_turn_round_at_dead_ends)
{
    assert_true(soak(write_dead_ends, 2).turning_round > 500);
}

TEST(cars_pass_over_and_under_a_flyover)
{
    assert_true(soak(write_flyover, 1).on_bridge > 100);
}

TEST(nobody_stops_to_join_or_leave_a_motorway)
{
    assert_between(soak(write_motorway, 1).slowest_on_motorway, 4, 40);
}

TEST(a_route_starts_on_the_level_of_the_car)
{
    World *world = open_town(write_flyover, SIDE_RIGHT);
    Pose askew = {{1, 1}, radians(135)};
    double heights[] = {0, ground_at(world, askew.position, INFINITY).height};
    for (int on_top = 0; on_top < 2; on_top++) {
        DirectedRoad road;
        Pose in_lane;
        assert_true(lane_nearest(world, askew, heights[on_top], &road, &in_lane));
        assert_near(fabs(sin(in_lane.heading)), on_top, 0.01);
        Guide guide = {0};
        guide_set(&guide, (Vec2){170, 100});
        guide_step(&guide, world, &(Car){.pose = askew, .y = heights[on_top]});
        assert_near(path_at(&guide.lane, guide.from).height, heights[on_top], 0.1);
        guide_clear(&guide);
    }
    world_free(world);
}

static void write_short_cut(TownFile *town, int side)
{
    add_way(town, side, "highway=tertiary", "-200,0 -100,0 -100,50 100,50 100,0 200,0");
    add_way(town, side, "highway=service", "-100,0 100,0");
}

TEST(a_route_leaves_out_a_short_cut_by_a_service_road)
{
    World *world = open_town(write_short_cut, SIDE_RIGHT);
    Route route = route_find(world, (Pose){{-180, 2}, M_PI_2}, 0, (Vec2){180, 2});
    assert_true(arrlen(route.roads) >= 3);
    list_each (road, route.roads)
        assert_false(road_is_minor(world_road(world, road->id)));
    arrfree(route.roads);
    world_free(world);
}

static void write_driveway(TownFile *town, int side)
{
    write_dead_ends(town, side);
    add_way(town, side, "highway=service|service=driveway", "9,90 60,90");
}

TEST(the_autopilot_pulls_up_in_a_driveway_and_does_not_try_to_turn)
{
    City *city = city_new(open_town(write_driveway, SIDE_RIGHT), 0);
    city_start_autopilot(city);
    Vec2 door = {50, 86};
    while (city->on_autopilot && city_time(city) < 200) {
        city_step(city, (CityControls){.destination = &door});
        assert_false(city->car.off_road || city->teleported);
    }
    assert_between(vec2_distance(city->car.pose.position, door), 0, 15);
    assert_true(sin(city->car.pose.heading) > 0.9);
    city_free(city);
}

// Drives there with no traffic, and touches nothing. Returns the metres by which it stops short.
static double drive(TownWriter *write, TrafficSide side, Pose start, Vec2 destination)
{
    City *city = city_new(open_town(write, side), 0);
    city_place_car(city, start);
    city_start_autopilot(city);
    while (city->on_autopilot) {
        city_step(city, (CityControls){.destination = &destination});
        assert_false(city->impact.hit || city->teleported);
        assert_int_equal(ground_at(city->world, city->car.pose.position, 0).material, GROUND_ROAD);
        assert_between(city_time(city), 0, 200);
    }
    double short_by = vec2_distance(city->car.pose.position, destination);
    city_free(city);
    return short_by;
}

static void write_alley(TownFile *town, int side)
{
    add_way(town, side, "highway=tertiary", "-120,0 0,0 120,0");
    add_way(town, side, "highway=service", "0,0 0,90");
    town_way(town, "building=yes", "4,40 20,40 20,99 4,99 4,40");
    town_way(town, "building=yes", "-4,40 -20,40 -20,99 -4,99 -4,40");
}

TEST(the_autopilot_turns_round_between_the_walls_of_an_alley)
{
    for (TrafficSide side = SIDE_RIGHT; side <= SIDE_LEFT; side++)
        for (int z = 30; z <= 80; z += 50)
            assert_between(drive(write_alley, side, (Pose){{0, z}, M_PI}, (Vec2){60, 0}), 0, 8);
}

static void write_stub(TownFile *town, int side)
{
    add_way(town, side, "highway=tertiary", "-400,0 0,0 400,0");
    add_way(town, side, "highway=service", "0,0 0,12");
}

TEST(a_turn_in_a_short_driveway_keeps_out_of_the_street)
{
    City *city = city_new(open_town(write_stub, SIDE_RIGHT), 0);
    city_place_car(city, (Pose){{0, 8}, M_PI});
    city_start_autopilot(city);
    assert_true(city->autopilot.is_turning_round);
    while (city->autopilot.is_turning_round) {
        assert_between(city->car.pose.position.z, 4, 16);
        city_step(city, (CityControls){0});
        assert_false(city->teleported);
    }
    assert_true(cos(city->car.pose.heading) > 0.9);
    city_free(city);
}

// A street that bends round another, which no road leads to.
static void write_island(TownFile *town, int side)
{
    add_way(town, side, "highway=tertiary", "-300,0 0,0 200,0 200,200");
    add_way(town, side, "highway=residential", "40,50 100,50 140,50");
}

TEST(a_destination_on_a_road_that_is_cut_off_is_reached_as_nearly_as_may_be)
{
    assert_between(drive(write_island, SIDE_RIGHT, (Pose){{-250, 2}, M_PI_2}, (Vec2){60, 50}), 45,
                   55);
}

// The lane is reached only by a long way round, and the street passes 100 m from its end.
static void write_long_way_round(TownFile *town, int side)
{
    add_way(town, side, "highway=tertiary", "-200,0 300,0 300,200");
    add_way(town, side, "highway=residential", "300,200 0,200 0,100");
}

TEST(a_long_way_round_is_taken_rather_than_stopping_far_short)
{
    assert_between(
        drive(write_long_way_round, SIDE_RIGHT, (Pose){{-150, 2}, M_PI_2}, (Vec2){0, 120}), 0, 8);
}

static void write_narrow_block(TownFile *town, int side)
{
    add_way(town, side, "highway=residential", "0,-90 0,0 0,90");
    add_way(town, side, "highway=residential|oneway=yes|width=3.6", "120,20 0,0");
    add_way(town, side, "highway=residential", "0,90 120,90 120,20");
}

TEST(the_front_wheels_keep_clear_of_the_kerb_in_a_tight_turn)
{
    City *city = city_new(open_town(write_narrow_block, SIDE_RIGHT), 0);
    city_place_car(city, (Pose){{60, 10}, -M_PI_2});
    city_start_autopilot(city);
    Vec2 destination = {0, 50};
    double widest = 0; // metres from the middle of the street
    while (city->on_autopilot && city_time(city) < 60) {
        city_step(city, (CityControls){.destination = &destination});
        Vec2 outer = pose_point(city->car.pose, city->spec.wheelbase / 2, city->spec.width / 2);
        widest = fmax(widest, -outer.x);
    }
    assert_between(widest, 2, 2.85); // the kerb is at 3.2
    assert_between(vec2_distance(city->car.pose.position, destination), 0, 8);
    city_free(city);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_busy_roundabout_never_locks),
        cmocka_unit_test(a_dual_carriageway_is_crossed_in_one_go),
        cmocka_unit_test(cars_turn_round_at_dead_ends),
        cmocka_unit_test(cars_pass_over_and_under_a_flyover),
        cmocka_unit_test(nobody_stops_to_join_or_leave_a_motorway),
        cmocka_unit_test(a_route_starts_on_the_level_of_the_car),
        cmocka_unit_test(a_route_leaves_out_a_short_cut_by_a_service_road),
        cmocka_unit_test(the_autopilot_pulls_up_in_a_driveway_and_does_not_try_to_turn),
        cmocka_unit_test(the_autopilot_turns_round_between_the_walls_of_an_alley),
        cmocka_unit_test(a_turn_in_a_short_driveway_keeps_out_of_the_street),
        cmocka_unit_test(a_destination_on_a_road_that_is_cut_off_is_reached_as_nearly_as_may_be),
        cmocka_unit_test(a_long_way_round_is_taken_rather_than_stopping_far_short),
        cmocka_unit_test(the_front_wheels_keep_clear_of_the_kerb_in_a_tight_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
