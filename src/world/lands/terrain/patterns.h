// The layers of noise that a landform is made from.
#pragma once

#include "core/noise.h"
#include "world/lands/terrain/landform_spec.h"

// The numbers are part of every seed's layout.
typedef enum {
    NOISE_WARP_X,
    NOISE_WARP_Z,
    NOISE_BEND_X,
    NOISE_BEND_Z,
    NOISE_CONTINENT,
    NOISE_GULFS,
    NOISE_BAYS,
    NOISE_COVES_X,
    NOISE_COVES_Z,
    NOISE_VALLEYS,
    NOISE_ISLANDS,
    NOISE_CLIFFS,
    NOISE_HILLS,
    NOISE_KNOLLS,
    NOISE_MOUNTAINS,
    NOISE_CRAGS,
    NOISE_WOODS,
    NOISE_COPSES,
    NOISE_DRYNESS,
    NOISE_MEANDER_PHASE,
    NOISE_MEANDER_SIZE,
    NOISE_LAKES,
    NOISE_MASSIFS,
    NOISE_SPURS,
    NOISE_GULLIES,
    NOISE_MESAS,
    NOISE_MESA_BAYS,
    NOISE_BUTTRESSES,
    NOISE_BUTTES,
    NOISE_CANYONS,
    NOISE_BASINS,
    NOISE_DUNE_BENDS,
    NOISE_DUNE_SIZE,
    NOISE_COUNT,
} NoiseLayer;

// Metres: the size of each pattern's lattice, and how far it moves a point or an edge.
static const struct {
    double cell, reach;
} NOISE_LAYERS[NOISE_COUNT] = {
    [NOISE_WARP_X] = {3000, 850},
    [NOISE_WARP_Z] = {3000, 850},
    [NOISE_BEND_X] = {800, 150},
    [NOISE_BEND_Z] = {800, 150},
    [NOISE_CONTINENT] = {5600, 3400},
    [NOISE_GULFS] = {1400, 620},
    [NOISE_BAYS] = {480, 150},
    [NOISE_COVES_X] = {190, 46},
    [NOISE_COVES_Z] = {190, 46},
    [NOISE_VALLEYS] = {2500, 2300},
    [NOISE_ISLANDS] = {720, 1050},
    [NOISE_CLIFFS] = {1000},
    [NOISE_MOUNTAINS] = {1500},
    [NOISE_CRAGS] = {330},
    [NOISE_WOODS] = {620},
    [NOISE_COPSES] = {140},
    [NOISE_DRYNESS] = {900},
    [NOISE_MEANDER_PHASE] = {2100},
    [NOISE_MEANDER_SIZE] = {1700},
    [NOISE_LAKES] = {2100, 1300},
    [NOISE_MASSIFS] = {2300},
    [NOISE_SPURS] = {800},
    [NOISE_GULLIES] = {290},
    [NOISE_MESAS] = {1900, 1500},
    [NOISE_MESA_BAYS] = {420, 230},
    [NOISE_BUTTRESSES] = {110, 42},
    [NOISE_BUTTES] = {520, 520},
    [NOISE_CANYONS] = {1500, 1900},
    [NOISE_BASINS] = {1900, 1500},
    [NOISE_DUNE_BENDS] = {210},
    [NOISE_DUNE_SIZE] = {130},
};

// From -1 to 1.
static inline double pattern_at(const Landform *landform, NoiseLayer layer, Vec2 position)
{
    return noise_at(landform->noise + layer, position, NOISE_LAYERS[layer].cell);
}

// Metres.
static inline double pattern_shift(const Landform *landform, NoiseLayer layer, Vec2 position)
{
    return NOISE_LAYERS[layer].reach * pattern_at(landform, layer, position);
}

// From 0 up to nearly 1, in a rounded crease along the pattern's zero contours.
static inline double pattern_ridge(const Landform *landform, NoiseLayer layer, Vec2 position)
{
    double fold = pattern_at(landform, layer, position);
    return fmax(1 - 1.5 * sqrt(fold * fold + 0.004), 0);
}

// Rises from 0 towards 1, and is half way at `half`.
static inline double saturating(double value, double half)
{
    return value / (value + half);
}
