// Chooses and names the routes of timed events, along a town's best roads.
#pragma once

#include "city/events/town_event.h"
#include "core/random.h"
#include "world/world.h"

// An EventPlanner; see town_events.c.
bool street_route_plan(World *world, const Town *town, const TownEvent *earlier, int number,
                       int failures, Random *random, TownEvent *event);
