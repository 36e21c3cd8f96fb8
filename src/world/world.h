// The world that the city level is played in: a cache of a source's tiles, and searches of them.
// The cache is bounded, so use a returned pointer before asking about many other tiles, and keep
// only ids for longer.
#pragma once

#include "core/land.h"
#include "world/bridges/bridges.h"
#include "world/model/tile.h"
#include "world/osm/options.h"

typedef struct World World;

// The classic world of a seed.
World *world_new(uint64_t seed);

// The world of a seed in any land.
World *world_generate(Land land, uint64_t seed);

// A real town, from an OpenStreetMap file. NULL if it cannot be opened.
World *world_open(const char *path, RealTownOptions options, GError **error);

// Takes over the source.
World *world_from_source(WorldSource *source);

// The same world with a cache of its own, for looking far afield. Free it before the original.
World *world_with_own_cache(World *world);

void world_free(World *world);

// Lists that a query may use while it runs, so that it need not allocate.
typedef struct {
    FeatureId *ids;
    Vec2 *points;
    struct LatticeCache *lattice;             // made on first need
    struct Cache *ramps, *parking, *footways; // likewise
} WorldScratch;

WorldScratch *world_scratch(World *world);

// The seed and the starts.
const WorldSource *world_source(const World *world);

// Like every query, these wait for any tile that they need.
const Tile *world_tile(World *world, Vec2i coords);
const Tile *world_tile_at(World *world, Vec2 position);

// These wait for no tile. The distance is metres from a point to the tile's square.
Vec2i world_tile_coords(const World *world, Vec2 position);
double world_tile_distance(const World *world, Vec2i coords, Vec2 point);

// A list, for a source that can `find_exits`. It waits for no tile either.
const TileExit *world_tile_exits(World *world, Vec2i coords);

// Starts to fill the tiles within so many metres of a point on a thread, nearest first, in place of
// any that were asked for before. It changes no answer, only how soon one comes.
void world_prefetch(World *world, Vec2 centre, double reach);

// Whether the tiles that touch an area are ready, so that no query of it would wait.
bool world_is_ready(World *world, Aabb area);
bool world_tile_is_ready(World *world, Vec2i coords);

// Each needs the id of a feature that exists.
const Junction *world_junction(World *world, FeatureId id);
const Road *world_road(World *world, FeatureId id);
const Parcel *world_parcel(World *world, FeatureId id);

// A list of what stands on a parcel.
const WorldObject *world_objects(World *world, FeatureId parcel);

// The same, though it may lack all but the buildings with plans. It lasts until the next call.
const WorldObject *world_buildings(World *world, FeatureId parcel);

// The structure of a cell's raised roads. Its parapets, piers and lamps are among the objects too.
const Bridges *world_bridges(World *world, FeatureId parcel);

// The junction that a road leaves, and the one that it arrives at.
const Junction *world_road_start(World *world, DirectedRoad road);
const Junction *world_road_end(World *world, DirectedRoad road);

// The nearest town in the position's tile. Never NULL: if the tile has none, it is an unnamed
// placeholder that is far from everywhere.
const Town *world_town_at(World *world, Vec2 position);

// The nearest junction within so many metres along both axes, or NULL.
const Junction *world_nearest_junction(World *world, Vec2 position, double reach);

// Each appends to a list what touches an area, once and in a fixed order.
void world_find_tiles(const World *world, Aabb area, Vec2i **list);
void world_find_towns(World *world, Aabb area, Town **list);
void world_find_junctions(World *world, Aabb area, FeatureId **list);
void world_find_roads(World *world, Aabb area, FeatureId **list);
void world_find_parcels(World *world, Aabb area, ParcelKind kind, FeatureId **list);
void world_find_solids(World *world, Aabb area, Solid **list);

// Whether no solid comes within `room` metres of a line. `along` is its direction, either way.
bool world_strip_is_clear(World *world, Vec2 from, Vec2 to, Vec2 along, double room);

// Likewise for ramps and decks, which are ground to a car but solid to a camera.
void world_find_decks(World *world, Aabb area, Solid **list);
