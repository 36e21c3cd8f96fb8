// The best way by road between two places, through any towns between them.
#pragma once

#include "world/roads.h"

typedef struct {
    Road *roads;      // a list, never empty; the caller frees it
    double before;    // metres of the first road that lie behind the start
    double after;     // metres of the last that lie beyond the destination
    bool falls_short; // it heads for a destination that is too many towns away
} Way;

// By A*, with no U-turn but at the start, and there only to save a long way round.
Way way_find(World *world, Pose start, Vec2 destination);

// The same for a car that is bound to take one road first, from its nearest point to the start.
Way way_find_along(World *world, Road first, Pose start, Vec2 destination);

// Metres along the axes, as streets run.
static inline double grid_distance(Vec2 a, Vec2 b)
{
    return fabs(a.x - b.x) + fabs(a.z - b.z);
}
