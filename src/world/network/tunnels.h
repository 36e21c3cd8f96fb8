// The land is flat, so a tunnel either comes up to the ground or is left out.
#pragma once

#include "world/network/graph.h"

// Keeps the short tunnels, and those without which a district would be cut off.
void tunnels_remove(RoadGraph *graph);
