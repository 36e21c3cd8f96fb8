// Turns the corners of roads into curves.
#pragma once

#include "world/network/graph.h"

// Roundabouts that are nearly round become circles, and every other bend is filleted.
void curves_round(RoadGraph *graph);
