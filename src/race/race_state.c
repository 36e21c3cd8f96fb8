#include "race/race_state.h"

#include "physics/grip.h"

const RaceDef RACE_DEF_DEFAULT = {.rules = RULES_CIRCUIT, .laps = 2, .rivals = 5};

const char *race_strength_name(RaceStrength strength)
{
    static const char *const NAMES[] = {
        [STRENGTH_MIXED] = "mixed",
        [STRENGTH_EASY] = "easy",
        [STRENGTH_MEDIUM] = "medium",
        [STRENGTH_HARD] = "hard",
    };
    return NAMES[strength];
}

CarSpec race_vehicle_spec(const Race *race, VehicleKind kind)
{
    Weather weather = weather_settled(race->def.weather);
    CarSpec spec = VEHICLES[kind].car;
    car_spec_set_grip(&spec, &VEHICLES[kind].car, weather_grip(&weather));
    return spec;
}

double race_time(const Race *race)
{
    return (double)race->ticks * TICK;
}

const RaceCar *race_car_at_position(const Race *race, int position)
{
    g_assert(position >= 1 && position <= race->racers);
    const RaceCar *car = race->cars;
    while (car->position != position)
        car++;
    return car;
}
