// Smooth noise that is the same on every machine. Seeds' layouts rest on its values.
#pragma once

#include <stdint.h>

#include "core/geometry.h"

// Gradient noise on a lattice of `cell` metres. It lies within -1 and 1, and mostly within half
// that. Each seed gives an unrelated pattern.
double noise_at(uint32_t seed, Vec2 position, double cell);
