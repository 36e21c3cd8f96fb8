// What is kept of a region's lots, and what the steps that plan them share.
#pragma once

#include "world/lands/lots/lot_spec.h"
#include "world/lands/region/region.h"
#include "world/layout/plots/blocks.h"
#include "world/layout/site.h"

#define LOT_MAX_CORNERS 6
#define LAND_CELL_SIDE 128.0 // metres; cells cover the whole region
#define LAND_CELLS ((int)(REGION_SIDE_METRES / LAND_CELL_SIDE)) // along each side of a region

// A building. A city has thousands, so it is packed.
typedef struct {
    Vec2i corners[LOT_MAX_CORNERS]; // millimetres from the region's north-west corner
    Vec2 facing;                    // a unit vector
    float base, plinth, rise;       // metres; the last is from its eaves to its ridge
    uint16_t cell;
    uint8_t corner_count;
    uint8_t street_walls; // a bit for each edge
    uint8_t use, roof, storeys;
} Lot;

// Trees at even steps from one end to the other.
typedef struct {
    Vec2 from, to;
    double spacing; // metres, at most
    TreeSpecies species;
} TreeRow;

// The pointers are lists, and none is cut into cells.
typedef struct {
    const LotSpec *spec;
    const LandRegion *region;
    Lot *buildings;
    ZonePatch *zones;
    SiteProp *props; // those that have a place of their own, if they fit there
    TreeRow *tree_rows;
} LotPlan;

typedef enum {
    BLOCK_OPEN, // it is too large or too wet to be of one kind, so only its edges are built on
    BLOCK_BUILT,
    BLOCK_PARK,
    BLOCK_SQUARE,
    BLOCK_CAR_PARK,
    BLOCK_ISLAND, // too small to build on
} BlockUse;

typedef struct {
    const StreetBlock *streets;
    BlockUse use;
    // The rest is not set for an open block.
    LotKind kind;
    int town;
    Vec2 *outline; // a list: its ring, simplified
    Aabb box;
    Vec2 middle;
    double grade; // roughly, from its lowest corner to its highest
    double depth; // metres: twice its area over its perimeter, so about from its edge to its middle
    bool has_path; // a service road crosses it
    Zone ground;
} LotBlock;

// A town's rings.
typedef struct {
    const TownSite *site;
    const DistrictSpec *spec;
    Vec2 centre, harbour; // the same if it has none
    bool has_docks;
    double level;              // metres: the height of its centre
    double limits[TOWN_RINGS]; // the remoteness at which each ends
    double edge;               // and that of its furthest street
} TownDistricts;

typedef struct {
    LotPlan *plan;
    const LotSpec *spec;
    const LandRegion *region;
    const WorldSource *source;
    const Tile *tile; // not yet finished
    Occupancy *occupancy;
    TownDistricts *towns;     // a list
    StreetBlock *faces;       // a list
    LotBlock *blocks;         // a list, of one for each face
    ConvexPolygon *sea_views; // a list, of the ground between avenues and the sea
} LotPlanner;

ConvexPolygon lot_footprint(const LotPlan *plan, const Lot *lot);

// Metres from its base to its ridge.
double lot_height(const Lot *lot);

// The number of the cell that a point is in, or the nearest.
int lot_plan_cell_at(const LotPlan *plan, Vec2 point);

// As graded.
TerrainPoint planner_ground(const LotPlanner *planner, Vec2 point);

// Whether there is water at some distances from a point, up to `reach` metres.
bool planner_sees_water(const LotPlanner *planner, Vec2 point, Vec2 direction, double reach);

// Whether the corners are all on dry land, away from the region's edge.
bool planner_is_dry(const LotPlanner *planner, const ConvexPolygon *area);

Random planner_random(const LotPlanner *planner, Stream stream, Vec2 place);

// Its pattern runs along `grain`.
void planner_add_zone(LotPlanner *planner, Zone zone, const Vec2 *corners, int count, Vec2 grain);

void planner_add_prop(LotPlanner *planner, SolidKind kind, Vec2 position, Vec2 facing);
