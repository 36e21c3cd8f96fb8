// Places beside a road, for what stands by the kerb in a town that has no blocks.
#pragma once

#include "world/ground.h"

typedef struct {
    Vec2 kerb;       // on the edge of the tarmac
    Vec2 facing;     // towards the road; unit length
    double pavement; // metres wide, or 0
    double height;   // metres
} Roadside;

// So many metres along a road, on the right of its points (side 0) or the left. False where nobody
// would stand: by a motorway, a roundabout, a junction or a road that is off the ground.
bool roadside_at(const Road *road, double distance, int side, Roadside *roadside);

// Whether all the ground from the kerb to so many metres behind it is dry, nearly level, open to
// the sky, and no road's.
bool roadside_is_level(World *world, Roadside roadside, double depth);
