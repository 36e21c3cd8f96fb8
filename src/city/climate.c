#include "city/climate.h"

#include "core/random.h"

#define SPELL 240.0        // seconds for which one forecast holds
#define PURPOSE 0x77656174 // of the random stream

// In a hundred spells. The rest are clear.
static const int ODDS[BIOME_COUNT][WEATHER_COUNT] = {
    [BIOME_TEMPERATE] = {[WEATHER_RAIN] = 24, [WEATHER_FOG] = 8, [WEATHER_SNOW] = 3},
    [BIOME_MEDITERRANEAN] = {[WEATHER_RAIN] = 14, [WEATHER_FOG] = 10},
    [BIOME_LOWLAND] = {[WEATHER_RAIN] = 26, [WEATHER_FOG] = 15, [WEATHER_SNOW] = 3},
    [BIOME_ALPINE] = {[WEATHER_RAIN] = 7, [WEATHER_FOG] = 9, [WEATHER_SNOW] = 32},
    [BIOME_DESERT] = {[WEATHER_RAIN] = 5},
};

// Seconds for the whole of each change.
static const struct {
    double cloud, fall, fog;
    double soak, dry, settle, melt;
} CHANGE = {.cloud = 40, .fall = 25, .fog = 50, .soak = 30, .dry = 80, .settle = 60, .melt = 90};

WeatherKind climate_forecast(uint64_t seed, Biome biome, double time)
{
    // Spells begin at other times in each world.
    Random start = random_at(seed, PURPOSE, 0, 1);
    int64_t spell = (int64_t)floor(time / SPELL - random_real(&start, 0, 0.5));
    Random random = random_at(seed, PURPOSE, spell, 0);
    int roll = random_int(&random, 0, 99);
    for (WeatherKind kind = WEATHER_RAIN; kind < WEATHER_COUNT && spell > 0; kind++)
        if ((roll -= ODDS[biome][kind]) < 0)
            return kind;
    return WEATHER_CLEAR;
}

static double gathered(double lying, double falling, double filling, double clearing)
{
    return clamp(lying + TICK * (falling > 0 ? falling / filling : -1 / clearing), 0, 1);
}

void climate_step(Weather *weather, WeatherKind towards)
{
    Weather goal = weather_settled(towards);
    bool is_falling = weather->rain + weather->snow + weather->fog > 0;
    if (goal.cloud > 0 || !is_falling)
        weather->cloud = approach(weather->cloud, goal.cloud, TICK / CHANGE.cloud);
    double ready = weather->cloud > 0.6;
    weather->rain = approach(weather->rain, goal.rain * ready, TICK / CHANGE.fall);
    weather->snow = approach(weather->snow, goal.snow * ready, TICK / CHANGE.fall);
    weather->fog = approach(weather->fog, goal.fog, TICK / CHANGE.fog);
    weather->wetness = gathered(weather->wetness, weather->rain, CHANGE.soak, CHANGE.dry);
    weather->snow_cover = gathered(weather->snow_cover, weather->snow, CHANGE.settle, CHANGE.melt);
}
