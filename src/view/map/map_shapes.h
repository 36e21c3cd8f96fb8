// What a map of the world shows, as coloured shapes on the ground. They are made on demand and
// cached, because a wide map covers more tiles than a `World` keeps.
#pragma once

#include "draw/colour.h"
#include "world/world.h"

// It reaches the middle of its streets, so that their smooth edges hide its hard ones.
typedef struct {
    Vec2 *outline; // a list
    Aabb bounds;
    Colour colour;
} MapBlock;

// Roads that run straight on through junctions, as one line. Its ends reach just far enough past
// their junctions to close the corners there.
typedef struct {
    Vec2 *points; // a list
    double width; // metres
    bool is_country_road;
    Aabb bounds;
    Vec2i owner; // a road that crosses an edge is also a stroke of the other tiles that it touches
} MapStroke;

// Each field is a list.
typedef struct {
    MapBlock *blocks;
    MapStroke *strokes;
    Town *towns;
} MapTile;

typedef struct {
    ConvexPolygon outline;
    Colour colour;
} MapPolygon;

// Stands for something that is too small to show in its true shape.
typedef struct {
    Vec2 centre;
    double radius; // metres
    Colour colour;
} MapDot;

// What is on one parcel. Each field is a list.
typedef struct {
    MapPolygon *paths, *roofs;
    MapDot *dots;
} MapDetails;

typedef struct MapCache MapCache;

// Borrows the world.
MapCache *map_cache_new(World *world);
void map_cache_free(MapCache *cache);

World *map_cache_world(const MapCache *cache);

// True only if blocks cover all of an area. Cheap while the area moves little between calls.
bool map_hides_meadow(MapCache *cache, Aabb area);

// Use each result before the next call.
const MapTile *map_tile(MapCache *cache, Vec2i coords);
const MapDetails *map_details(MapCache *cache, FeatureId parcel);
