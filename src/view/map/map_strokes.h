// A tile's roads as the lines of a map.
#pragma once

#include "world/model/tile.h"

// Roads that run straight on through junctions, as one line. Its ends reach just far enough past
// their junctions to close the corners there.
typedef struct {
    Vec2 *points; // a list
    double width; // metres
    RoadKind kind;
    double height; // metres; above 0 only for a bridge, which is a second stroke over its road
    Aabb bounds;
    Vec2i owner; // a road that crosses an edge is also a stroke of the other tiles that it touches
} MapStroke;

// Returns a list, from the lowest to the highest.
MapStroke *map_strokes_new(const Tile *tile);
void map_strokes_free(MapStroke *strokes);
