// Traffic signals and stop signs.
#pragma once

#include "world/network/graph.h"

// Moves each control that is at a bend to the junction that it guards, or drops it.
void controls_move_to_junctions(RoadGraph *graph);

// Gives junctions that work as one the same control, axis and offset. Both lists are numbered by
// place, and not yet finished.
void controls_coordinate(Junction *junctions, Road *roads);
