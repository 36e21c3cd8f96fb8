// Glowing markers that show the way: a beacon, a ring to stop in, and chevrons on the road.
#pragma once

#include "city/guide.h"
#include "view/draw_context.h"

typedef enum { BEACON_BUNNY, BEACON_BURROW } Beacon;

// A column over a spot on the lowest ground, and a ring of this radius round it. `strength` runs
// from 0 to 1.
void route_markers_draw_beacon(const DrawContext *context, World *world, Beacon beacon,
                               Vec2 position, double radius, double strength);

// Along the first stretch of the route, if there is one.
void route_markers_draw_chevrons(const DrawContext *context, const Guide *guide);
