// What there is to hear round a car, besides the traffic.
#pragma once

#include "core/soundscape.h"
#include "physics/car.h"
#include "world/world.h"

// It changes slowly, so it need not be found every tick.
typedef struct {
    Ambience most; // each sound as loud as it is here at its best hour; it has no rain or crowd
} PlaceSounds;

// What the place alone does not settle.
typedef struct {
    double hour;  // 0 up to 24
    double rain;  // 0 to 1: its loudness, which also hushes birds and crickets
    double crowd; // 0 to 1: its loudness
} AmbientConditions;

PlaceSounds place_sounds_at(World *world, const Car *car);

Ambience place_sounds_ambience(const PlaceSounds *place, AmbientConditions conditions);
