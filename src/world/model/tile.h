// A square of the world as plain data, and the interface of whatever fills it.
#pragma once

#include "core/geometry/aabb_tree.h"
#include "core/geometry/lon_lat.h"
#include "world/model/landmark.h"
#include "world/model/parcel.h"
#include "world/model/road.h"
#include "world/model/terrain.h"
#include "world/model/town.h"

// A source fills the lists, in any order. A road that crosses a tile's edge is listed alike in
// every tile that it touches; one of them owns it. Any other feature is listed only by its owner.
// Every junction that a lane leads into must have a lane that leads out.
typedef struct {
    Vec2i coords;
    Junction *junctions;
    Road *roads;
    Parcel *parcels;
    Town *towns;
    Platform *platforms;
    Landmark *landmarks;
    Boat *boats;
    River *rivers;

    void *source_data; // whatever the source keeps with it, or NULL
    void (*free_source_data)(void *data);

    // Derived by `tile_finish`. Each indexes one of the lists.
    AabbTree junction_tree, road_tree, parcel_tree;
} Tile;

// Where a road leaves a tile.
typedef struct {
    Vec2 position;
    Vec2i beyond; // the tile that it leads to
} TileExit;

// A generator or a map. A source's own struct starts with this one. What it makes must depend only
// on the place, and never on the order of asking.
typedef struct WorldSource WorldSource;
struct WorldSource {
    uint64_t seed;           // for a map, the hash of its content
    const char *land;        // its name in JSON
    const char *credit;      // to show with any picture of it, or NULL
    const LonLat *origin;    // where a map's (0, 0) is on the Earth, or NULL
    bool keeps_left;         // of its traffic
    bool white_centre_lines; // or else a double one is yellow
    bool has_sea;
    bool is_sandy;           // all its open ground drives as sand
    bool guards_small_drops; // with rails, as on a mountain pass
    Biome biome;
    // A tile takes too long for a frame to wait, and any thread may fill one.
    bool fills_slowly;
    int generator;    // rises if a seed's layout ever changes
    double tile_size; // metres; tile (0, 0) is centred on the origin

    Pose start;         // of the drive
    Pose country_start; // on a road just out of the first town
    Pose fly_in_start;  // on an avenue that leads straight to the start; with none, the start

    // Sets those from tile (0, 0), once. NULL if they are set from the first.
    void (*place_starts)(WorldSource *source, const Tile *home);

    void (*fill_tile)(WorldSource *source, Tile *tile);
    // Returns a new list. Objects are most of a world, so they are made a parcel at a time. May be
    // NULL. What belongs to a cell's bridges is derived, and added to the list.
    WorldObject *(*make_objects)(WorldSource *source, const Tile *tile, const Parcel *parcel);
    // The same, but it may leave out all that has no plan. NULL unless it is much quicker.
    WorldObject *(*make_buildings)(WorldSource *source, const Tile *tile, const Parcel *parcel);

    // Returns a new list, without filling the tile, whose roads must join them all. May be NULL.
    TileExit *(*find_exits)(const WorldSource *source, Vec2i coords);

    // Both are NULL in a flat world. `tile` is the one that the position is in or at the edge of,
    // or NULL for the broad shape alone.
    TerrainPoint (*terrain_at)(const WorldSource *source, const Tile *tile, Vec2 position);
    Vegetation (*vegetation_at)(const WorldSource *source, Vec2 position);

    void (*free)(WorldSource *source); // may be NULL
};

static inline bool source_is_classic(const WorldSource *source)
{
    return source->biome == BIOME_TEMPERATE && !source->origin;
}

// Fills and finishes one.
Tile *tile_new(WorldSource *source, Vec2i coords);
void tile_delete(Tile *tile);

// For a source that has terrain, and a position in the tile.
TerrainSurface tile_terrain_surface(const WorldSource *source, const Tile *tile, Vec2 position);

// Sorts the lists by id, and derives what a source leaves out.
void tile_finish(Tile *tile);
void tile_free(Tile *tile);

// Each needs a finished tile, and gives NULL if the feature is not listed in it.
const Junction *tile_junction(const Tile *tile, FeatureId id);
const Road *tile_road(const Tile *tile, FeatureId id);
const Parcel *tile_parcel(const Tile *tile, FeatureId id);
