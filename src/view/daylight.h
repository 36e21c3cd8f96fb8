// The sun's path and the colours of the sky through the day.
#pragma once

#include "draw/frame.h"
#include "world/model/terrain.h"

#define DAYLIGHT_DEFAULT_HOUR 17.5 // the golden hour
#define DAYLIGHT_SECONDS_PER_HOUR 300.0

// Hours run from 0 up to 24.
Daylight daylight_at(double hour);

Daylight daylight_in_biome(Daylight light, Biome biome);

Daylight daylight_in_weather(Daylight light, const Weather *weather);

// The next of morning, noon, the golden hour and night.
double daylight_next_hour(double hour);

// Metres towards the sun for each metre up.
Vec2 daylight_slant(const Daylight *light);

// How a pale, unshaded thing such as smoke looks in this light.
Colour daylight_tint(const Daylight *light, Colour colour);
