// A coarse raster of the ground round a town's site, from which its streets take their bearings.
#pragma once

#include "world/lands/region/region.h"
#include "world/lands/towns/town_spec.h"

#define GROUND_STEP 20.0 // metres between cells

typedef enum {
    LAYER_HEIGHT,     // metres, smoothed
    LAYER_SHORE,      // metres to open water or the docks, smoothed; negative there
    LAYER_REMOTENESS, // 0 at the centre, and 1 at the town's edge
    GROUND_LAYERS,
} GroundLayer;

// Cells are numbered in rows, from the north-west.
typedef struct {
    Vec2 corner;
    int side; // cells
    double *layers[GROUND_LAYERS];
    bool *has_road; // a main road runs through the cell
    int *outwards;  // a list of the cells that can be built on, by remoteness
} TownGround;

static inline bool town_spans_river(const TownKind *kind, const TownSite *site)
{
    return kind->bridges.high > 0 && site->is_coastal;
}

// It leaves out the remoteness.
TownGround town_ground_survey(const LandRegion *region, const TownSite *site);
void town_ground_free(TownGround *ground);

// Grows the town from a point, most readily along roads and over gentle ground, until it has its
// kind's area or most of the land. That sets the remoteness.
void town_ground_spread(TownGround *ground, const TownSite *site, const TownKind *kind, Vec2 from);

// Each treats a position outside the raster as the nearest inside it.
int town_ground_cell(const TownGround *ground, Vec2 position);
double town_ground_at(const TownGround *ground, GroundLayer layer, Vec2 position);
Vec2 town_ground_gradient(const TownGround *ground, GroundLayer layer, Vec2 position);

Vec2 town_ground_position(const TownGround *ground, int cell);
