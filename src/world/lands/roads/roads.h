// Country roads and bridges, and the heights of all roads.
#pragma once

#include "world/lands/region/region.h"

typedef struct {
    RoadProfile country;
} RoadSpec;

extern const RoadSpec COAST_ROADS;

// Joins the gates, towns, reserves and any roads so far into one network, with a bridge over the
// strait. Towns have every road that leads to them run on through their centres.
void roads_connect(const RoadSpec *spec, LandRegion *region);

// Gives the graph its heights and bridges, and turns it into the tile's roads and junctions.
void roads_finish(const RoadSpec *spec, LandRegion *region, Tile *tile);
