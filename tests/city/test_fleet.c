// Lorries and tractors keep to the roads that suit them, fit them, and hold nobody up for long.
#include "city/city.h"
#include "core/list.h"
#include "testing.h"
#include "traffic/exits.h"
#include "world/ground.h"

#define WATCH 100.0 // seconds

typedef struct {
    int seen[VEHICLE_KIND_COUNT][ROAD_KIND_COUNT]; // car-seconds
    int all, longest_queue;
} Census;

static void check_wheels(City *city, const TrafficCar *car)
{
    const VehicleModel *model = &VEHICLES[car->kind].model;
    for (int wheel = 0; wheel < 4; wheel++) {
        Vec2 place = pose_point(car->car.pose, wheel < 2 ? model->front_axle : -model->rear_axle,
                                wheel % 2 ? model->half_track : -model->half_track);
        if (ground_at(city->world, place, car_plane_height(&car->car, place)).material !=
            GROUND_ROAD)
            fail_msg("A %s is off its road at %.0f,%.0f", VEHICLES[car->kind].name, place.x,
                     place.z);
    }
}

static int queue_behind(const City *city, const TrafficCar *tractor)
{
    int count = 0;
    list_each (car, city->traffic.cars) {
        Vec2 offset = vec2_sub(tractor->car.pose.position, car->car.pose.position);
        count += car->motorist.legs && vec2_length(offset) < 150 &&
                 car->motorist.legs->stretch.key == tractor->motorist.legs->stretch.key &&
                 vec2_dot(offset, vec2_from_heading(car->car.pose.heading)) > 0;
    }
    return count;
}

static void count_cars(City *city, Census *census)
{
    list_each (car, city->traffic.cars) {
        if (car->state != TRAFFIC_IN_LANE)
            continue;
        census->all++;
        census->seen[car->kind]
                    [world_road(city->world, car->motorist.legs->stretch.lane.road.id)->kind]++;
        if (car->kind == VEHICLE_LORRY || car->kind == VEHICLE_TRACTOR)
            check_wheels(city, car);
        if (car->kind == VEHICLE_TRACTOR) {
            assert_between(car_speed(&car->car), 0, 14.5);
            census->longest_queue = MAX(census->longest_queue, queue_behind(city, car));
        }
    }
}

// Watches from beside the longest road of the home tile that is of a kind.
static Census watch(Land land, uint64_t seed, RoadKind kind, bool farm_lane)
{
    City *city = city_new(world_generate(land, seed), 1);
    Road longest = {0};
    const Road *roads = world_tile(city->world, (Vec2i){0})->roads;
    list_each (road, roads)
        if (road->kind == kind && road_is_farm_lane(road) == farm_lane &&
            road->length > longest.length)
            longest = *road;
    g_assert(longest.length > 0);
    Pose beside = lane_pose(city->world, (Lane){{longest.id}}, longest.length / 2);
    beside.position = pose_point(beside, 0, longest.width + 3);
    city_place_car(city, beside);
    Census census = {0};
    while (city_time(city) < WATCH) {
        city_step(city, (CityControls){.car.handbrake = true});
        if (city->ticks % TICKS_PER_SECOND == 0)
            count_cars(city, &census);
    }
    print_message("# %s: %d lorries and %d tractors in %d; a queue of %d\n", LAND_NAMES[land],
                  census.seen[VEHICLE_LORRY][kind], census.seen[VEHICLE_TRACTOR][kind], census.all,
                  census.longest_queue);
    city_free(city);
    return census;
}

TEST(the_motorway_has_lorries_and_no_tractors)
{
    Census census = watch(LAND_DESERT, 3, ROAD_MOTORWAY, false);
    assert_true(census.seen[VEHICLE_LORRY][ROAD_MOTORWAY] >
                census.seen[VEHICLE_SALOON][ROAD_MOTORWAY] / 10);
    for (RoadKind kind = 0; kind < ROAD_KIND_COUNT; kind++)
        assert_int_equal(census.seen[VEHICLE_TRACTOR][kind], 0);
}

TEST(farm_lanes_have_tractors_with_short_queues)
{
    Census census = watch(LAND_RIVER, 1, ROAD_COUNTRY, true);
    assert_true(census.seen[VEHICLE_TRACTOR][ROAD_COUNTRY] > census.all / 10);
    assert_in_range(census.longest_queue, 0, 3);
}

TEST(a_main_country_road_has_both)
{
    Census census = watch(LAND_CLASSIC, 1, ROAD_COUNTRY, false);
    assert_true(census.seen[VEHICLE_TRACTOR][ROAD_COUNTRY] > 0);
    assert_true(census.seen[VEHICLE_LORRY][ROAD_COUNTRY] > 0);
    assert_in_range(census.longest_queue, 0, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_motorway_has_lorries_and_no_tractors),
        cmocka_unit_test(farm_lanes_have_tractors_with_short_queues),
        cmocka_unit_test(a_main_country_road_has_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
