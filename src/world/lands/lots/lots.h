// All that stands between a region's roads: buildings, ground cover, lamps, trees and creatures.
#pragma once

#include "world/lands/lots/lot_spec.h"
#include "world/lands/region/region.h"

typedef struct Lots Lots;

// Adds the tile's cells. It needs the tile's roads, towns, platforms and graded terrain, and keeps
// no pointer into it. The region must outlast it.
Lots *lots_new(const LotSpec *spec, LandRegion *region, const WorldSource *source, Tile *tile);
void lots_free(Lots *lots);

// Returns a new list of what stands in a cell of the finished tile.
WorldObject *lots_objects(const Lots *lots, const WorldSource *source, const Tile *tile,
                          const Parcel *cell);

// The start of that list, which is much quicker to make: the buildings, and the landmarks' parts.
WorldObject *lots_buildings(const Lots *lots, const Parcel *cell);
