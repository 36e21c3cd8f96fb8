// The generator of random circuits.
#pragma once

#include "race/track/track.h"

// Raceable, from 0.8 to 2.5 km long, and the same for a seed on every machine.
Track track_random(uint64_t seed);
