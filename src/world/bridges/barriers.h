// Guard rails and low walls, where a graded road runs beside a big drop or deep water. A shore that
// slopes gently has none, so beaches can be reached.
#pragma once

#include "world/bridges/edges.h"

// Appends those that have their middles in an area to a list.
void barriers_add(const WorldSource *source, const Tile *tile, Aabb area, DeckEdge **list);
