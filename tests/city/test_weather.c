#include <glib.h>

#include "city/bunny_run/playing.h"
#include "city/climate.h"
#include "physics/grip.h"
#include "streets.h"

#define HOUR 3600 // seconds

static CarSpec spec_in(VehicleKind vehicle, WeatherKind kind)
{
    Weather weather = weather_settled(kind);
    CarSpec spec = VEHICLES[vehicle].car;
    car_spec_set_grip(&spec, &VEHICLES[vehicle].car, weather_grip(&weather));
    return spec;
}

// Metres, from 100 km/h.
static double braking_distance(VehicleKind vehicle, WeatherKind kind)
{
    CarSpec spec = spec_in(vehicle, kind);
    Car car = {.velocity.z = -100 / 3.6};
    while (car_speed(&car) > 0.1)
        car_step(&car, &spec, (CarControls){.throttle = -1}, SURFACE_ROAD);
    return -car.pose.position.z;
}

TEST(braking_takes_a_quarter_longer_in_rain_and_longer_still_in_snow)
{
    for (VehicleKind vehicle = VEHICLE_COUPE; vehicle <= VEHICLE_BUS; vehicle++) {
        double dry = braking_distance(vehicle, WEATHER_CLEAR);
        assert_between(braking_distance(vehicle, WEATHER_RAIN) / dry, 1.25, 1.5);
        assert_between(braking_distance(vehicle, WEATHER_SNOW) / dry, 1.5, 2);
        assert_near(braking_distance(vehicle, WEATHER_FOG), dry, 0);
    }
}

TEST(the_players_car_loses_grip_and_gets_exactly_its_own_back)
{
    City *city = city_new(world_new(1841), 0);
    CarSpec dry = city->spec;
    city_set_weather(city, WEATHER_RAIN);
    idle(city, 0.1);
    assert_true(city->spec.braking < dry.braking && city->spec.cornering < dry.cornering);
    city_set_weather(city, WEATHER_CLEAR);
    idle(city, 0.1);
    assert_memory_equal(&city->spec, &dry, sizeof dry);
    city_free(city);
}

static double fastest_traffic(WeatherKind kind)
{
    City *city = city_new(world_new(3), 0.3);
    city_set_weather(city, kind);
    park_on_the_pavement(city);
    idle(city, 3);
    int last_id = city->traffic.last_id; // later ones have had no time to slow down
    idle(city, 5);
    double fastest = 0;
    list_each (car, city->traffic.cars)
        if (car->id <= last_id)
            fastest = fmax(fastest, car->motorist.speed);
    city_free(city);
    return fastest;
}

TEST(traffic_slows_to_suit)
{
    double clear = fastest_traffic(WEATHER_CLEAR);
    for (WeatherKind kind = WEATHER_RAIN; kind < WEATHER_COUNT; kind++)
        assert_between(fastest_traffic(kind) / clear, 0.6, 0.92);
}

TEST(a_drive_begins_clear_and_each_land_has_its_own_weather)
{
    int spells[BIOME_COUNT][WEATHER_COUNT] = {0};
    for (Biome biome = 0; biome < BIOME_COUNT; biome++) {
        for (uint64_t seed = 0; seed < 100; seed++) {
            assert_int_equal(climate_forecast(seed, biome, 0), WEATHER_CLEAR);
            assert_int_equal(climate_forecast(seed, biome, 230), WEATHER_CLEAR);
            for (int time = 0; time < HOUR; time += 240)
                spells[biome][climate_forecast(seed, biome, time)]++;
        }
        assert_true(spells[biome][WEATHER_CLEAR] > 750 && spells[biome][WEATHER_RAIN] > 0);
    }
    assert_int_equal(spells[BIOME_DESERT][WEATHER_SNOW], 0);
    assert_true(spells[BIOME_ALPINE][WEATHER_SNOW] > 3 * spells[BIOME_ALPINE][WEATHER_RAIN]);
    assert_true(spells[BIOME_LOWLAND][WEATHER_RAIN] > 3 * spells[BIOME_DESERT][WEATHER_RAIN]);
}

static void run_spell(Weather *weather, WeatherKind kind)
{
    for (int tick = 0; tick < 240 * TICKS_PER_SECOND; tick++) {
        Weather before = *weather;
        climate_step(weather, kind);
        assert_near(weather_pace(weather), weather_pace(&before), 0.01 * TICK);
        assert_near(weather->cloud, before.cloud, 0.03 * TICK);
        assert_true(weather->rain + weather->snow == 0 || weather->cloud > 0.6);
    }
}

TEST(any_weather_turns_gradually_into_any_other_within_a_spell)
{
    for (WeatherKind from = 0; from < WEATHER_COUNT; from++) {
        for (WeatherKind to = 0; to < WEATHER_COUNT; to++) {
            Weather weather = weather_settled(from), goal = weather_settled(to);
            run_spell(&weather, to);
            assert_int_equal(weather_kind(&weather), to);
            assert_near(weather.cloud, goal.cloud, 0);
            assert_near(weather_grip(&weather), weather_grip(&goal), 0);
        }
    }
}

TEST(a_bunny_run_is_clear_whatever_was_chosen)
{
    City *city = city_new(world_new(1841), 0);
    city_set_weather(city, WEATHER_SNOW);
    BunnyRun run = {0};
    start_run(&run, city);
    assert_int_equal(city->weather_choice, WEATHER_CLEAR);
    assert_near(weather_grip(&city->weather), 1, 0);
    bunny_run_stop(&run, city);
    city_free(city);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(braking_takes_a_quarter_longer_in_rain_and_longer_still_in_snow),
        cmocka_unit_test(the_players_car_loses_grip_and_gets_exactly_its_own_back),
        cmocka_unit_test(traffic_slows_to_suit),
        cmocka_unit_test(a_drive_begins_clear_and_each_land_has_its_own_weather),
        cmocka_unit_test(any_weather_turns_gradually_into_any_other_within_a_spell),
        cmocka_unit_test(a_bunny_run_is_clear_whatever_was_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
