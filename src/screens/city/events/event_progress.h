// What the player has won in a world's events.
#pragma once

#include "city/events/town_event.h"
#include "screens/shell/shell.h"

// What the Logbook knows a world by.
VenueKey world_venue(const World *world);

// Fills in an event's medal and best. A best that was set on another route is left out.
void event_progress_load(Shell *shell, World *world, TownEvent *event);

// Keeps a result that the player has earned, in the event too. Returns whether it is their best.
bool event_progress_submit(Shell *shell, World *world, TownEvent *event, double result,
                           Medal medal);

// Whether the player has no result in any world.
bool event_progress_is_blank(const Shell *shell);
