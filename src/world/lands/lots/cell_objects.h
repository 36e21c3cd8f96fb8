// Makes a cell's objects on demand. It lays out a small site round the cell, as a real town would
// be, and keeps what falls inside. So the result depends on no other cell.
#pragma once

#include "world/lands/lots/lot_plan.h"

// Returns a new list. The tile must be finished.
WorldObject *cell_objects_make(const LotPlan *plan, const WorldSource *source, const Tile *tile,
                               const Parcel *cell);

// The start of that list: the buildings, and the landmarks' parts.
WorldObject *cell_objects_buildings(const LotPlan *plan, const Parcel *cell);
