// Where a point lies among a land's large features: its belts, its valleys, and its sea, river or
// lakes.
#pragma once

#include "world/lands/terrain/landform_spec.h"

typedef struct {
    Vec2 warped;   // the point, for patterns that should wind
    double shore;  // about the metres inland, and negative on the water
    double belt;   // about the metres to the middle of the nearest
    double floor;  // likewise of a valley
    double valley; // 1 there, and 0 beyond its rim
} LandSetting;

LandSetting setting_at(const Landform *landform, Vec2 position);

// Its `belt` alone, which costs less.
double setting_belt_at(const Landform *landform, Vec2 position);
