// Walkers, parked cars and bus stops. RECKLESS_MINUTES=60 gives the long form.
#include <glib.h>

#include "streets.h"
#include "traffic/signals.h"
#include "world/kerbside/bus_stops.h"

static Walker *walkers_of(const City *city)
{
    static Walker *walkers;
    list_clear(walkers);
    crowd_list(&city->crowd, &walkers);
    return walkers;
}

static bool is_under(const Walker *walker, const Car *car, const CarSpec *spec)
{
    Obb body = {walker->pose.position, {1, 0}, 0.2, 0.2};
    return vec2_distance(body.centre, car->pose.position) < spec->length &&
           fabs(walker->y - car->y) < 1.4 && obb_overlaps(body, car_obb(car->pose, spec));
}

// The nearest that is ahead and on its feet, or NULL.
static const Walker *prey_of(const City *city, const Walker *walkers)
{
    const Walker *prey = NULL;
    double least = INFINITY;
    list_each (walker, walkers) {
        double distance = vec2_distance(walker->pose.position, pose_point(city->car.pose, 14, 0));
        if (distance < least && !walker_is_startled(walker)) {
            least = distance;
            prey = walker;
        }
    }
    return prey;
}

// Drives at one walker after another. Returns how many dived.
static int drive_recklessly(City *city, double seconds)
{
    int dives = 0;
    double stuck = 0;
    const Walker *walkers = walkers_of(city);
    while (city_time(city) < seconds) {
        const Walker *prey = prey_of(city, walkers);
        Vec2 target = prey ? prey->pose.position : world_source(city->world)->start.position;
        double bearing = angle_between(city->car.pose.heading,
                                       vec2_heading(vec2_sub(target, city->car.pose.position)));
        stuck = vec2_length(city->car.velocity) < 2 || stuck > 1.5 ? stuck + TICK : 0;
        long beat = city->ticks / TICKS_PER_SECOND;
        CityControls controls = {.car = {.throttle = stuck > 1.5 ? -1 : 1,
                                         .steering = clamp(3 * bearing, -1, 1),
                                         .boost = beat % 3 == 0,
                                         .handbrake = beat % 11 == 10 && stuck == 0},
                                 .reset = stuck > 3.5};
        stuck *= !controls.reset;
        city_step(city, controls);
        dives += (int)arrlen(city->crowd.dives);
        walkers = walkers_of(city);
        list_each (walker, walkers)
            if (is_under(walker, &city->car, &city->spec))
                fail_msg("Run over at %.1f, %.1f after %.2f s", walker->pose.position.x,
                         walker->pose.position.z, city_time(city));
    }
    return dives;
}

TEST(nobody_is_run_over_in_any_land_or_by_any_vehicle)
{
    const char *text = g_getenv("RECKLESS_MINUTES");
    double seconds = text ? 60 * g_ascii_strtod(text, NULL) / LAND_COUNT : 25;
    for (Land land = 0; land < LAND_COUNT; land++) {
        City *city = city_new(world_generate(land, 7), 1);
        city_set_vehicle(city, (VehicleChoice){GARAGE[land % GARAGE_SIZE]});
        int dives = drive_recklessly(city, seconds);
        print_message("# %s: %d dives\n", LAND_NAMES[land], dives);
        assert_true(dives > 0);
        city_free(city);
    }
}

TEST(a_walker_dives_clear_shakes_a_fist_and_walks_on)
{
    World *world = world_new(1841);
    Pose start = world_source(world)->start;
    const CarSpec *spec = &VEHICLES[VEHICLE_COUPE].car;
    Car car = {.pose = start, .velocity = vec2_scale(vec2_from_heading(start.heading), 30)};
    Walker walker = {.pose.position = pose_point(start, 40, 0.2)};
    unsigned states = 0;
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        car.pose.position = vec2_add_scaled(car.pose.position, car.velocity, TICK);
        walker_step(&walker);
        Danger danger = danger_of(&car, spec, true);
        walker_avoid(&walker, &danger, world);
        states |= 1U << walker.state;
    }
    assert_false(walker.was_pushed);
    assert_int_equal(states, 1U << WALKER_ON_FOOT | 1U << WALKER_DIVING | 1U << WALKER_PROTESTING);
    assert_int_equal(walker.state, WALKER_ON_FOOT);
    world_free(world);
}

static int count_in_view(City *city)
{
    int count = 0;
    const Walker *walkers = walkers_of(city);
    list_each (walker, walkers)
        count += is_seen(city, chase_eye(city), walker->pose.position, 90);
    return count;
}

TEST(downtown_is_busy_by_day_and_quieter_at_night)
{
    for (Land land = 0; land < LAND_COUNT; land++) {
        City *city = city_new(world_generate(land, 1841), 1);
        city_start_autopilot(city);
        double counts[40];
        for (int i = 0; i < 40; i++) {
            idle(city, 1);
            counts[i] = count_in_view(city);
        }
        qsort(counts, 40, sizeof *counts, compare_doubles);
        print_message("# %s: a median of %.0f in view\n", LAND_NAMES[land], counts[20]);
        assert_true(counts[20] >= 20);
        double by_day = (double)arrlen(walkers_of(city));
        double murmur = crowd_murmur(&city->crowd, city->car.pose.position);
        crowd_set_hour(&city->crowd, 2);
        assert_true(crowd_murmur(&city->crowd, city->car.pose.position) < murmur);
        assert_between((double)arrlen(walkers_of(city)) / by_day, 0.1, 0.45);
        city_free(city);
    }
}

static void assert_lawful(City *city, const Party *party, CrossingPhase before)
{
    const Walker *first = party->members;
    if (party->crossing == CROSSING_NONE && !first->is_exposed &&
        ground_at(city->world, first->pose.position, first->y).material == GROUND_ROAD)
        fail_msg("In the road at %.1f, %.1f", first->pose.position.x, first->pose.position.z);
    if (before != CROSSING_WAITING || party->crossing != CROSSING_GOING)
        return;
    const Junction *junction = world_nearest_junction(city->world, first->pose.position, 40);
    list_each (arm, junction->arms)
        if (arm->entry == ENTRY_SIGNAL && feature_id_equal(arm->road.id, party->footway.id))
            assert_int_equal(signal_light(signal_phase(junction, arm), city_time(city)), LIGHT_RED);
}

TEST(they_keep_to_pavements_and_cross_in_their_turn_while_traffic_waits)
{
    City *city = city_new(world_new(5), 1);
    park_on_the_pavement(city);
    idle(city, 1);
    ptrdiff_t count = arrlen(city->crowd.parties);
    CrossingPhase *phases = NULL;
    list_each (party, city->crowd.parties)
        arrput(phases, party->crossing);
    g_assert(phases);
    int crossings = 0, dives = 0;
    unsigned errands = 0;
    while (city_time(city) < 100) {
        city_step(city, (CityControls){0});
        dives += (int)arrlen(city->crowd.dives);
        assert_int_equal(arrlen(city->crowd.parties), count);
        for (int i = 0; i < count && city->ticks % DECISION_TICKS == 0; i++) {
            const Party *party = &city->crowd.parties[i];
            if (party->is_out)
                assert_lawful(city, party, phases[i]);
            crossings += phases[i] == CROSSING_WAITING && party->crossing == CROSSING_GOING;
            phases[i] = party->crossing;
            errands |= 1U << party->errand;
        }
    }
    print_message("# %d crossings, %d dives\n", crossings, dives);
    assert_true(crossings > 10);
    assert_in_range(dives, 0, crossings / 10);
    assert_int_equal(errands, (1U << (ERRAND_QUEUE + 1)) - 1);
    arrfree(phases);
    city_free(city);
}

TEST(footways_keep_clear_of_solids_and_roads_in_every_land)
{
    for (Land land = 0; land < LAND_COUNT; land++) {
        City *city = city_new(world_generate(land, 3), 0);
        FeatureId *ids = NULL;
        world_find_roads(city->world, aabb_around(city->car.pose.position, 200), &ids);
        int ends = 0, linked = 0;
        for (int i = 0; i < 2 * arrlen(ids); i++) {
            DirectedRoad side = {ids[i / 2], i % 2};
            const Footway *footway = world_footway(city->world, side);
            list_each (point, footway->points) {
                Solids near = city_solids(city, aabb_around(point->position, 0.2));
                for (const Solid *it = near.items; it && it < near.items + near.count; it++)
                    assert_true(it->base > (double)point->height + 1 ||
                                it->base + it->height < (double)point->height ||
                                vec2_distance(solid_nearest(it, point->position), point->position) >
                                    0.25);
            }
            FootwayLink link;
            ends += footway->points != NULL;
            linked += footway_corner(city->world, side, 0, &link) ||
                      footway_crossing(city->world, side, 0, &link);
        }
        print_message("# %s: %d of %d lead on\n", LAND_NAMES[land], linked, ends);
        assert_true(ends > 10 && linked > 0.6 * ends);
        arrfree(ids);
        city_free(city);
    }
}

TEST(buses_call_at_stops_and_drive_on)
{
    City *city = city_new(world_new(1841), 1);
    park_on_the_pavement(city);
    int calls = 0, departures = 0;
    while (city_time(city) < 90) {
        idle(city, DECISION_SECONDS);
        list_each (bus, city->traffic.cars) {
            departures += bus->served != 0 && car_speed(&bus->car) > 5;
            if (bus->dwelt == 0)
                continue;
            BusStop *stops = NULL;
            Vec2 nose = pose_point(bus->car.pose, bus->length / 2, 0);
            world_find_bus_stops(city->world, aabb_around(nose, 4), &stops);
            assert_int_equal(arrlen(stops), 1);
            assert_between(car_speed(&bus->car), 0, 1);
            assert_false(bus->served != 0 && bus->stopped_for > 20);
            arrfree(stops);
            calls++;
        }
    }
    assert_true(calls > 0 && departures > 0);
    city_free(city);
}

TEST(parked_cars_keep_out_of_the_traffics_way_and_go_with_it)
{
    for (Land land = 0; land < LAND_COUNT; land++) {
        City *city = city_new(world_generate(land, 7), 1);
        city_start_autopilot(city);
        while (city_time(city) < 30) {
            idle(city, 0.25);
            list_each (parked, city->parking.cars) {
                assert_false(parked->has_gone);
                const Walker *walkers = walkers_of(city);
                list_each (walker, walkers)
                    assert_false(is_under(walker, &parked->car, &VEHICLES[parked->kind].car) &&
                                 vec2_distance(walker->pose.position, city->car.pose.position) <
                                     30);
                Obb obb = car_obb(parked->car.pose, &VEHICLES[parked->kind].car);
                list_each (car, city->traffic.cars)
                    assert_false(fabs(car->car.y - parked->car.y) < 2 &&
                                 obb_overlaps(obb, outline_of(car)));
            }
        }
        assert_true(city->parking.count > 0);
        city_free(city);
    }
    City *empty = city_new(world_new(7), 0);
    idle(empty, 1);
    assert_null(empty->parking.cars);
    city_free(empty);
}

TEST(a_parked_car_is_shunted_and_stays_where_it_stops)
{
    City *city = city_new(world_new(7), 0.01);
    ParkedCar parked = *city->parking.cars;
    Pose behind = {pose_point(parked.car.pose, -5.3, -0.9), parked.car.pose.heading};
    city_place_car(city, behind);
    parking_fill(&city->parking, &city->traffic, (TrafficPlayer){&city->car, &city->spec});
    city->car.velocity = vec2_scale(vec2_from_heading(behind.heading), 12);
    while (city->hit_car_id == NO_CAR && city_time(city) < 1)
        idle(city, TICK);
    int id = city->hit_car_id;
    assert_true(car_id_is_parked(id));
    idle(city, 8);
    int found = 0;
    list_each (car, city->traffic.cars) {
        if (car->id != id)
            continue;
        found++;
        assert_between(vec2_distance(car->car.pose.position, parked.car.pose.position), 0.5, 15);
        assert_near(vec2_length(car->car.velocity), 0, 0);
    }
    assert_int_equal(found, 1);
    city_free(city);
}

TEST(the_crowd_does_not_grow_as_the_player_goes_to_and_fro)
{
    City *city = city_new(world_new(1841), 0);
    Pose start = city->car.pose;
    double first = (double)arrlen(walkers_of(city));
    for (int trip = 0; trip < 30; trip++) {
        city_place_car(city, (Pose){pose_point(start, 40 * (trip % 2), 0), start.heading});
        idle(city, 5);
    }
    assert_between((double)arrlen(walkers_of(city)) / first, 0.6, 1.3);
    city_free(city);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_is_run_over_in_any_land_or_by_any_vehicle),
        cmocka_unit_test(a_walker_dives_clear_shakes_a_fist_and_walks_on),
        cmocka_unit_test(downtown_is_busy_by_day_and_quieter_at_night),
        cmocka_unit_test(they_keep_to_pavements_and_cross_in_their_turn_while_traffic_waits),
        cmocka_unit_test(footways_keep_clear_of_solids_and_roads_in_every_land),
        cmocka_unit_test(buses_call_at_stops_and_drive_on),
        cmocka_unit_test(parked_cars_keep_out_of_the_traffics_way_and_go_with_it),
        cmocka_unit_test(a_parked_car_is_shunted_and_stays_where_it_stops),
        cmocka_unit_test(the_crowd_does_not_grow_as_the_player_goes_to_and_fro),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
