// What a map of the world shows, as coloured shapes on the ground. They are made on demand and
// cached, because a wide map covers more tiles than a `World` keeps.
#pragma once

#include "draw/colour.h"
#include "view/map/map_relief.h"
#include "view/map/map_strokes.h"
#include "world/world.h"

// It reaches the middle of its streets, so that their smooth edges hide its hard ones.
typedef struct {
    Vec2 *outline; // a list
    Aabb bounds;
    Colour colour;
} MapBlock;

// Each pointer is a list.
typedef struct {
    MapBlock *blocks;
    MapStroke *strokes;
    MapBlock *platforms;
    River *rivers;
    Town *towns;
    Landmark *landmarks; // those that have names
    AabbTree stroke_tree;
    bool has_cells;
} MapTile;

// A convex polygon: a run of a layer's corners.
typedef struct {
    int first, count;
    Colour colour;
} MapPolygon;

// Each field is a list. The polygons are in the order of painting.
typedef struct {
    Vec2 *corners;
    MapPolygon *polygons;
} MapLayer;

// Stands for something that is too small to show in its true shape.
typedef struct {
    Vec2 centre;
    double radius; // metres
    Colour colour;
} MapDot;

// What stands on one parcel.
typedef struct {
    MapLayer paths, roofs;
    MapDot *dots; // a list
} MapDetails;

typedef struct MapCache MapCache;

// Borrows the world.
MapCache *map_cache_new(World *world);
void map_cache_free(MapCache *cache);

World *map_cache_world(const MapCache *cache);

// It waits at first. Otherwise nothing waits for a slow tile, and little is made for each picture:
// what is missing from one is filled in by later ones.
void map_cache_set_waiting(MapCache *cache, bool waits);

// Makes an area's tiles, relief and cover ahead of need.
void map_cache_fill(MapCache *cache, Aabb area, int relief_step);

// Starts a picture, and returns a list of the tiles of an area that it can show.
Vec2i *map_cache_begin(MapCache *cache, Aabb area);

// Whether an area of the world may be asked about.
bool map_is_ready(const MapCache *cache, Aabb area);

// True only if blocks cover all of an area. Cheap while the area moves little between calls.
bool map_hides_meadow(MapCache *cache, Aabb area);

// A tile lasts while a whole view is painted. Use any other result before the next call.
const MapTile *map_tile(MapCache *cache, Vec2i coords);
const MapRelief *map_relief(MapCache *cache, Vec2i coords, int step);
const MapLayer *map_cover(MapCache *cache, FeatureId cell);
const MapDetails *map_details(MapCache *cache, FeatureId parcel);
