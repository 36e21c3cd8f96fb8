// The stretches of street that rows are built along, in the order in which they get their plots.
#pragma once

#include "world/lands/lots/lot_plan.h"

// Roads that run on in line, with the row on their right.
typedef struct {
    Road line;     // only its points and heights are set
    double reach;  // metres from that to the back of the pavement
    double length; // metres
    RoadKind road_kind;
    LotKind kind;
    const LotBlock *block;
    int number; // the order in which it was found
} StreetSide;

// Returns a list.
StreetSide *street_sides_find(const LotPlanner *planner);
void street_sides_free(StreetSide *sides);
