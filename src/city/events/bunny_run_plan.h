// Places the marker of a town's bunny run, and sets its medals.
#pragma once

#include "city/events/town_event.h"
#include "core/random.h"
#include "world/world.h"

// An EventPlanner; see town_events.c. It fails only in a town that has no road.
bool bunny_run_plan(World *world, const Town *town, const TownEvent *earlier, int number,
                    int failures, Random *random, TownEvent *event);
