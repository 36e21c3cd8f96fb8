// Makes events of a town's jumps, speed traps and carrots: their names and their medals.
#pragma once

#include "city/events/town_event.h"
#include "core/random.h"
#include "world/world.h"

#define CARROTS_IN_TOWN 10

// An EventPlanner; see town_events.c. It makes one try, which often fails.
bool discovery_plan(World *world, const Town *town, const TownEvent *earlier, int number,
                    int failures, Random *random, TownEvent *event);
