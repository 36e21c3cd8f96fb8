// A square of a land, as the generator's stages find it and leave it. It is a pure function of the
// landform, the seed and its place.
#pragma once

#include "world/lands/region/gates.h"
#include "world/lands/region/sites.h"
#include "world/lands/terrain/waterways.h"
#include "world/model/stream.h"
#include "world/model/tile.h"
#include "world/network/graph.h"

// Ground and water that are set aside for a landmark or the docks. Roads keep out, and one leads to
// `access` if it can.
typedef struct {
    LandmarkKind kind;
    ConvexPolygon outline; // its last edge is the one by the access
    Vec2 access;           // just outside it
    bool is_paved;
    double reservoir; // metres: the level of the water that a dam holds in it, or 0
} Reserve;

typedef struct {
    SiteSpec sites;
    WaterwaySpec waterways;
} RegionSpec;

typedef struct {
    const Landform *landform;
    uint64_t seed;
    Vec2i coords;
    Aabb bounds;

    // From the survey. The pointers are lists.
    HeightGrid *grid; // of the landform alone
    Vec2 hub;
    RegionGate *gates;
    TownSite *sites;
    Strait strait;
    MotorwayPlan motorway;
    Waterways *waterways;

    // From the stages that follow.
    Reserve *reserves;
    bool has_pass;
    RoadGraph graph;      // until it has become the tile's roads
    WorldObject *objects; // what can be hit of the landmarks, for the cells to take
} LandRegion;

// Fills in all that the survey finds.
LandRegion *land_region_new(const Landform *landform, const RegionSpec *spec, uint64_t seed,
                            Vec2i coords);
void land_region_free(LandRegion *region);

// Metres from the front of a dam's reserve to the middle of its crest.
#define DAM_SET_BACK 60.0

// The natural ground and water, and any reservoir, before any road is built.
TerrainPoint land_region_terrain(const LandRegion *region, Vec2 position);

// NULL in the country.
const TownSite *land_region_town_at(const LandRegion *region, Vec2 position);

static inline Random land_region_random(const LandRegion *region, Stream stream)
{
    return stream_at(region->seed, stream, region->coords);
}
