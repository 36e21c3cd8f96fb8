// The shape of the land and its water, in a world that is not flat.
#pragma once

#include "core/geometry/polygon.h"

#define SEA_LEVEL 0.0
#define TERRAIN_MAX_HEIGHT 1200.0 // metres: no ground is higher

// Metres between the points of the lattice that is drawn and driven on. Each square is two
// triangles, split from its north-west corner to its south-east.
#define TERRAIN_STEP 4.0

typedef struct {
    double height; // metres, of the ground or the bed
    // Metres: the level of a river or a lake, here and up its banks; elsewhere that of the sea. The
    // place is dry unless this is above `height`.
    double water;
} TerrainPoint;

// A point on the lattice's triangles.
typedef struct {
    double height, water; // as those of a TerrainPoint
    Vec2 slope;           // metres up for each along x, and along z
} TerrainSurface;

// What grows where no CoverArea lies. Each is from 0 to 1, and changes smoothly.
typedef struct {
    double wood;    // how densely trees stand
    double dryness; // of the grass
    double beach;   // whether a low shore here is sand, and not rock or turf
    double sand;    // whether it is among dunes
    double salt;    // whether it is on the bed of a dry lake
} Vegetation;

typedef struct {
    Vec2 position;
    double level, half_width; // metres
} RiverPoint;

// Its bed is cut into the terrain. The line is for drawing it from afar, and on maps.
typedef struct {
    RiverPoint *points; // a list, downstream
} River;

// Whatever sets the look of a world's plants and buildings.
typedef enum {
    BIOME_TEMPERATE, // classic, real towns, races and scenes
    BIOME_MEDITERRANEAN,
    BIOME_LOWLAND,
    BIOME_ALPINE,
    BIOME_DESERT,
    BIOME_COUNT,
} Biome;

static inline bool terrain_is_wet(TerrainPoint point)
{
    return point.water > point.height;
}
