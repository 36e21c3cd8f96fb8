// The kinds of world that a seed can make.
#pragma once

// The numbers are part of seeds: add to them, and never change one.
typedef enum { LAND_CLASSIC, LAND_COAST, LAND_RIVER, LAND_ALPINE, LAND_DESERT, LAND_COUNT } Land;

// As typed, and in JSON. NULL ends them.
static const char *const LAND_NAMES[LAND_COUNT + 1] = {
    [LAND_CLASSIC] = "classic", [LAND_COAST] = "coast",   [LAND_RIVER] = "river",
    [LAND_ALPINE] = "alpine",   [LAND_DESERT] = "desert",
};
