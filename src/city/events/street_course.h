// Turns an event's route into a course, with its gates.
#pragma once

#include "city/events/town_event.h"
#include "racing/contest_state.h"
#include "world/world.h"

// Metres of an open route before its start, for the grid, and after its finish, to stop in.
#define STREET_LEAD_IN 90.0
#define STREET_RUN_OFF 130.0

// The centre line of the roads that are raced, from the start to the end of a lap. It is cheap.
Path street_route_line(World *world, const TownEvent *event);

// For a kind of event that may be driven by any way. They are evenly spread along its route.
static inline int street_checkpoint_count(TownEventKind kind)
{
    return kind == EVENT_CHASE ? 1 : 7;
}

// Sets a contest's course, start, laps and checkpoints. They are the same for every vehicle.
void street_course_lay(Contest *contest, World *world, const TownEvent *event);
