// Where roads cross from one region to the next. Both sides work a gate out alike from the
// landform, so no region needs its neighbours. Every region that has a gate can be reached.
#pragma once

#include "world/lands/terrain/landform.h"

// Metres from a region's edge within which it builds nothing, and changes no terrain but for its
// gates' roads.
#define REGION_MARGIN 96.0

#define GATE_NUMBERS 8 // of each region's junctions and roads, kept for its gates

// A straight country road of even grade, between junctions REGION_MARGIN from the edge.
typedef struct {
    Vec2 ends[2];      // in the region to the west or north, which owns the road, and in the other
    double heights[2]; // metres
    Vec2i regions[2];
    int numbers[2]; // of the junctions in those regions; the first is the road's too
    int inner;      // which end is in the region that was asked about
    bool is_main;   // it is on a belt
} RegionGate;

// A place on dry land that roads from all of a region's gates can reach, with short bridges at
// most.
Vec2 region_hub(const Landform *landform, Vec2i region);

// Returns a list. It is empty for a region that is cut off by the sea.
RegionGate *region_gates(const Landform *landform, Vec2i region);
