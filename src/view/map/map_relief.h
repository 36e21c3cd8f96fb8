// A square of terrain as a map shows it: shaded land, water tinted by its depth, shores and
// contours.
#pragma once

#include "draw/colour.h"
#include "world/world.h"

#define RELIEF_CELLS 16 // along each side of a patch

// Patch (0, 0) has its north-west corner at the origin.
typedef struct {
    Vec2i coords;
    int step;      // metres between samples
    bool is_rough; // from the landform alone, which needs no tile
} ReliefPlace;

// Each field is a list.
typedef struct {
    Vec2 *corners;
    Colour *colours;    // for each corner
    int *indices;       // three for each triangle
    Vec2 **shores;      // of lists
    Vec2 **contours[2]; // likewise: the lesser ones, and every fifth
} MapRelief;

static inline Vec2 map_tile_centre(const World *world, Vec2i coords)
{
    double size = world_source(world)->tile_size;
    return (Vec2){coords.x * size, coords.z * size};
}

// Returns a list of those that cover an area.
Vec2i *map_relief_patches(Aabb area, int step);

// Just inside its edges. A patch needs only the tiles that this touches.
Aabb map_relief_bounds(ReliefPlace place);

// For a world that has terrain.
MapRelief *map_relief_new(World *world, ReliefPlace place);
void map_relief_free(MapRelief *relief);
