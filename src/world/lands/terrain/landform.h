// A land's broad shape, as a function of position: sea, shore, hills and valleys.
#pragma once

#include "core/random.h"
#include "world/model/terrain.h"

#define REGION_SIDE_METRES 4096.0 // a region is a tile; (0, 0) is centred on the origin

// Every third row and column of regions has a winding belt of land along it. So all the mainland
// is joined, and the main roads with it.
#define BELT_PERIOD 3

// The seed picks a value from between the two.
typedef struct {
    double low, high;
} ValueRange;

typedef struct {
    ValueRange land_bias;    // metres by which the shore is moved out to sea
    ValueRange raggedness;   // scales bays and headlands
    ValueRange inlet_reach;  // metres by which the sea runs up a valley
    ValueRange valley_width; // metres from a valley's floor to its rim
    ValueRange islands;      // from 0 for none to 1
    ValueRange cliffs;       // about the share of the shore that they take
    ValueRange cliff_height, hill_height, mountain_height; // metres
    ValueRange hill_size;                                  // metres across
    ValueRange woods;   // about the share of the land that they take
    ValueRange dryness; // of the grass, from 0 to 1
} LandformSpec;

typedef struct {
    uint32_t noise;   // the first of its noise seeds
    Vec2i belt_phase; // the regions whose belts lie just east and south of the origin; never 0
    double land_bias, raggedness, inlet_reach, valley_width, islands, cliffs;
    double cliff_height, hill_height, mountain_height, hill_size, woods, dryness;
} Landform;

static inline double range_pick(ValueRange range, Random *random)
{
    return random_real(random, range.low, range.high);
}

// Each `variant` of a seed is unrelated to the others.
Landform landform_new(const LandformSpec *spec, uint64_t seed, int variant);

// Metres above the sea, and negative under it.
double landform_height(const Landform *landform, Vec2 position);

Vegetation landform_vegetation(const Landform *landform, Vec2 position);

// Whether a belt runs through a region from west to east, or from north to south.
bool landform_has_belt(const Landform *landform, Vec2i region, bool eastwards);

// About the metres to the middle of the nearest belt.
double landform_belt_distance(const Landform *landform, Vec2 position);
