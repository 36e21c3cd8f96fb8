// How the weather comes and goes, by a world's seed and its clock.
#pragma once

#include <stdint.h>

#include "core/weather.h"
#include "world/model/terrain.h"

// What the weather is heading for, so many seconds into a drive. The first minutes are clear.
WeatherKind climate_forecast(uint64_t seed, Biome biome, double time);

// One tick towards a kind. Cloud gathers before anything falls, and the ground follows slowly.
void climate_step(Weather *weather, WeatherKind towards);
