// Traffic left to itself. SOAK_MINUTES=30 gives the long form, on more seeds.
#include <glib.h>

#include "streets.h"
#include "traffic/signals.h"

#define LOOKS_PER_SECOND 10

typedef struct {
    double longest_stand; // seconds
    double speeds, cars;  // summed over every look
    long crossings;       // of a stop line at a signal
} Tally;

static double soak_minutes(void)
{
    const char *minutes = g_getenv("SOAK_MINUTES");
    return minutes ? g_ascii_strtod(minutes, NULL) : 0;
}

static void assert_on_the_road(City *city, const Car *car, const CarSpec *spec)
{
    for (int corner = 0; corner < 4; corner++) {
        Vec2 wheel = pose_point(car->pose, (corner < 2 ? 0.5 : -0.5) * spec->wheelbase,
                                (corner % 2 ? 0.5 : -0.5) * spec->width);
        if (world_ground(city->world, wheel) != GROUND_ROAD)
            fail_msg("A wheel is off the road at %.1f, %.1f", wheel.x, wheel.z);
    }
}

static void assert_apart(const City *city)
{
    list_each (car, city->traffic.cars) {
        for (const TrafficCar *other = city->traffic.cars; other < car; other++) {
            Vec2 here = car->car.pose.position, apart = vec2_sub(here, other->car.pose.position);
            if (vec2_dot(apart, apart) < 12 * 12 &&
                obb_gap(outline_of(car), outline_of(other)) <= 0)
                fail_msg("Cars %d and %d touch at %.1f, %.1f after %.1f s", car->id, other->id,
                         here.x, here.z, city_time(city));
        }
    }
}

// Judges by the car's place and the town's plan alone, and not by what its driver believes.
static void watch_stop_line(City *city, Pose before, Pose after, double length, Tally *tally)
{
    Vec2 from = pose_point(before, length / 2, 0), to = pose_point(after, length / 2, 0);
    const Junction *junction = world_nearest_junction(city->world, to, 20);
    if (!junction || junction->control != CONTROL_SIGNALS)
        return;
    list_each (arm, junction->arms) {
        double paint = arm->setback + 8.15;
        if (vec2_dot(vec2_sub(from, junction->position), arm->direction) > paint &&
            vec2_dot(vec2_sub(to, junction->position), arm->direction) <= paint) {
            assert_int_not_equal(signal_light(signal_phase(junction, arm), city_time(city)),
                                 LIGHT_RED);
            tally->crossings++;
        }
    }
}

static void look_over(City *city, bool thoroughly, Tally *tally)
{
    assert_apart(city);
    list_each (car, city->traffic.cars) {
        assert_int_equal(car->state, TRAFFIC_IN_LANE);
        if (thoroughly)
            assert_on_the_road(city, &car->car, &car->motorist.spec);
        tally->longest_stand = fmax(tally->longest_stand, car->stopped_for);
        tally->speeds += car_speed(&car->car);
        tally->cars++;
    }
}

static void soak(City *city, double seconds)
{
    Tally tally = {0};
    double autopilot_stands = 0;
    while (city_time(city) < seconds) {
        city_step(city, (CityControls){0});
        assert_false(city->impact.hit || city->teleported);
        list_each (car, city->traffic.cars)
            if (fabs(motorist_to_stop_line(&car->motorist)) < 2)
                watch_stop_line(city, car->car_before.pose, car->car.pose, car->length, &tally);
        if (city->ticks % (TICKS_PER_SECOND / LOOKS_PER_SECOND) == 1)
            look_over(city, city->ticks % (TICKS_PER_SECOND / 2) == 1, &tally);
        if (city->on_autopilot) {
            watch_stop_line(city, city->car_before.pose, city->car.pose, city->spec.length, &tally);
            assert_on_the_road(city, &city->car, &city->spec);
            autopilot_stands = car_speed(&city->car) > 0.3 ? 0 : autopilot_stands + TICK;
            tally.longest_stand = fmax(tally.longest_stand, autopilot_stands);
        }
    }
    print_message("# seed %d: %d cars at %.1f m/s, %ld signals passed, longest stand %.0f s\n",
                  (int)city->seed, city->traffic.last_id, tally.speeds / tally.cars,
                  tally.crossings, tally.longest_stand);
    assert_between(tally.longest_stand, 0, 90);
    assert_between(tally.speeds / tally.cars, 2, 25);
    assert_true(tally.crossings > 0);
    city_free(city);
}

static uint64_t seed_count(void)
{
    return soak_minutes() > 0 ? 4 : 1;
}

static double soak_seconds(void)
{
    return soak_minutes() > 0 ? soak_minutes() * 60 : 45;
}

TEST(traffic_left_alone_keeps_the_rules)
{
    for (uint64_t seed = 1; seed <= seed_count(); seed++) {
        City *city = city_new(world_new(seed), 1);
        park_on_the_pavement(city);
        soak(city, soak_seconds());
    }
}

TEST(so_does_the_autopilot_in_it)
{
    for (uint64_t seed = 11; seed <= 10 + seed_count(); seed++) {
        City *city = city_new(world_new(seed), 1);
        city_start_autopilot(city);
        soak(city, soak_seconds());
    }
}

TEST(and_both_do_in_every_weather)
{
    for (WeatherKind kind = WEATHER_RAIN; kind <= WEATHER_CHANGING; kind++) {
        City *city = city_new(world_new(30 + kind), 1);
        city_set_weather(city, kind == WEATHER_CHANGING ? WEATHER_SNOW : kind);
        city_set_weather(city, kind); // so that the changing one has a thaw
        city_start_autopilot(city);
        soak(city, soak_seconds() * 2 / 3);
    }
}

TEST(and_double_traffic_9000_km_out)
{
    City *city = city_new(world_new(21), 2);
    Vec2 place = {9000000, -9000000};
    while (world_town_at(city->world, place)->character != TOWN_CITY)
        place.x -= world_source(city->world)->tile_size;
    city_place_car(city, (Pose){aabb_centre(world_town_at(city->world, place)->bounds)});
    park_on_the_pavement(city);
    soak(city, soak_seconds() / 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(traffic_left_alone_keeps_the_rules),
        cmocka_unit_test(so_does_the_autopilot_in_it),
        cmocka_unit_test(and_both_do_in_every_weather),
        cmocka_unit_test(and_double_traffic_9000_km_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
