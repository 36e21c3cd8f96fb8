// A land's broad shape, as a function of position: its water, hills, mountains and mesas.
#pragma once

#include "world/lands/terrain/landform_spec.h"

// Each `variant` of a seed is unrelated to the others. It borrows the spec.
Landform landform_new(const LandformSpec *spec, uint64_t seed, int variant);

// Metres above the sea, and negative under it.
double landform_height(const Landform *landform, Vec2 position);

// Whether it is among dunes, or on a dry lake.
bool landform_is_loose(const Landform *landform, Vec2 position);

Vegetation landform_vegetation(const Landform *landform, Vec2 position);

// Whether a belt runs through a region from west to east, or from north to south.
bool landform_has_belt(const Landform *landform, Vec2i region, bool eastwards);

// About the metres to the middle of the nearest belt.
double landform_belt_distance(const Landform *landform, Vec2 position);
