// The weather at one moment, and what it does to driving.
#pragma once

#include <math.h>
#include <stddef.h>

typedef enum {
    WEATHER_CLEAR,
    WEATHER_RAIN,
    WEATHER_FOG,
    WEATHER_SNOW,
    WEATHER_CHANGING, // as a choice: each of the others in its turn
} WeatherKind;

#define WEATHER_COUNT WEATHER_CHANGING

// As typed, and in files and JSON; and for people. NULL ends each.
static const char *const WEATHER_NAMES[] = {"clear", "rain", "fog", "snow", "changing", NULL};
static const char *const WEATHER_TITLES[] = {"Clear", "Rain", "Fog", "Snow", "Changing", NULL};

// Each runs from 0 to 1. `(Weather){0}` is clear and dry.
typedef struct {
    double cloud;               // how much of the sky is overcast
    double rain, fog, snow;     // in the air now
    double wetness, snow_cover; // on the ground
} Weather;

// As it is once it has set in. Changing weather begins clear.
static inline Weather weather_settled(WeatherKind kind)
{
    static const Weather SETTLED[WEATHER_CHANGING + 1] = {
        [WEATHER_RAIN] = {.cloud = 1, .rain = 1, .wetness = 1},
        [WEATHER_FOG] = {.cloud = 1, .fog = 1},
        [WEATHER_SNOW] = {.cloud = 0.8, .snow = 1, .snow_cover = 1},
    };
    return SETTLED[kind];
}

// The kind that it is most like. What is still on the ground counts.
static inline WeatherKind weather_kind(const Weather *weather)
{
    const double marked = 0.25;
    return fmax(weather->snow, weather->snow_cover) > marked ? WEATHER_SNOW
           : fmax(weather->rain, weather->wetness) > marked  ? WEATHER_RAIN
           : weather->fog > marked                           ? WEATHER_FOG
                                                             : WEATHER_CLEAR;
}

// The share of a dry road's grip that tyres have. It is exactly 1 when the ground is dry.
static inline double weather_grip(const Weather *weather)
{
    return 1 - fmax(0.28 * weather->wetness, 0.45 * weather->snow_cover);
}

// The share of its usual speed at which a careful driver goes. Bends then take the same share of
// the grip as they do in the dry.
static inline double weather_pace(const Weather *weather)
{
    return fmin(sqrt(weather_grip(weather)), 1 - 0.2 * weather->fog);
}
