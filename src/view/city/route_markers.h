// Glowing markers that show the way: a beacon, a ring to stop in, and chevrons on the road.
#pragma once

#include "city/events/town_event.h"
#include "city/guide.h"
#include "view/draw_context.h"

// A string of beads that sink into a spot on the lowest ground, and a broken ring of this radius
// round it. `strength` runs from 0 to 1.
void route_markers_draw_beacon(const DrawContext *context, World *world, uint32_t colour,
                               Vec2 position, double radius, double strength);

// Along the first stretch of the route, if there is one.
void route_markers_draw_chevrons(const DrawContext *context, const Guide *guide);

// From the car to a jump or a speed trap.
void route_markers_draw_run_up(const DrawContext *context, const TownEvent *event, Vec2 car);
