// The events of the towns that the full map shows. They are planned as the towns come into view,
// a little for each picture, or on a thread in a land whose tiles are slow.
#pragma once

#include "city/events/town_events.h"
#include "screens/shell/shell.h"

// Fills in an event's medal and best.
typedef void ProgressLoader(Shell *shell, World *world, TownEvent *event);

typedef struct EventAtlas EventAtlas;

// Borrows the world. It begins with a copy of each complete town in the catalogue.
EventAtlas *event_atlas_new(World *world, const EventCatalogue *catalogue, ProgressLoader *load);
void event_atlas_free(EventAtlas *atlas);

// Works towards the events of a list of towns, the first of them first. Unless it `waits`, it takes
// only a few milliseconds.
void event_atlas_plan(EventAtlas *atlas, Shell *shell, const Town *towns, bool waits);

// NULL until they are complete. They last until the next `event_atlas_plan`.
const TownEvents *event_atlas_town(const EventAtlas *atlas, const Town *town);
