// The figures that shape a land: the ranges in its table, and the values that a seed picks.
#pragma once

#include "core/random.h"
#include "world/model/terrain.h"

#define REGION_SIDE_METRES 4096.0 // a region is a tile; (0, 0) is centred on the origin

// Every third row and column of regions has a winding belt of easy ground along it. So all the
// mainland is joined, and the main roads with it.
#define BELT_PERIOD 3

// The seed picks a value from between the two.
typedef struct {
    double low, high;
} ValueRange;

// What lies at SEA_LEVEL. Higher streams and ponds are a region's waterways.
typedef enum { WATER_NONE, WATER_SEA, WATER_RIVER, WATER_LAKES } WaterBody;

// Metres.
typedef struct {
    double width, height; // of the beach or the bank
    double shelf;         // from the shore, at which the water has half its depth
    double depth;
    bool is_sandy;
} ShoreProfile;

// Whatever is left at 0 is switched off.
typedef struct {
    WaterBody water;
    ShoreProfile shore;
    bool home_is_on_belt; // one of them runs through region (0, 0)
    bool has_motorway;    // along that belt, and all that are parallel to it
    double highest_gate;  // metres: off the belts, no road leaves a region on higher ground
    double tree_line;     // metres

    ValueRange land_bias;    // metres by which the shore is moved out into a sea or a lake
    ValueRange raggedness;   // scales bays and headlands
    ValueRange inlet_reach;  // metres by which the sea runs up a valley
    ValueRange valley_width; // metres from a valley's floor to its rim
    ValueRange islands;      // from 0 for none to 1
    ValueRange cliffs;       // about the share of the shore that they take
    ValueRange cliff_height, hill_height, mountain_height; // metres
    ValueRange hill_size;                                  // metres across
    ValueRange woods;   // about the share of the land that they take
    ValueRange dryness; // of the grass, from 0 to 1

    ValueRange river_width, meander; // metres; the second is to either side
    ValueRange peak_height;          // metres, of massifs that fill the land between its valleys
    ValueRange mesas;                // about the share of the land that they take
    ValueRange mesa_height, dune_height; // metres
} LandformSpec;

typedef struct {
    const LandformSpec *spec;
    int variant;
    uint32_t noise;   // the first of its noise seeds
    Vec2i belt_phase; // the regions whose belts lie on the origin, or just east and south of it
    Vec2 grain;       // a unit vector: the way that the river runs, or that the wind blows
    double land_bias, raggedness, inlet_reach, valley_width, islands, cliffs;
    double cliff_height, hill_height, mountain_height, hill_size, woods, dryness;
    double river_width, meander, peak_height, mesas, mesa_height, dune_height;
} Landform;

static inline double range_pick(ValueRange range, Random *random)
{
    return random_real(random, range.low, range.high);
}
