// What there is to do in each town. A town's events follow from the world alone. They are planned
// one at a time, so that no frame waits for them all.
#pragma once

#include "city/events/town_event.h"
#include "world/world.h"

typedef struct {
    Town town;
    TownEvent *events; // a list, which grows until it is complete
    int tried;         // of the events that such a town should have
    int failures;      // at the next
    bool is_complete;
    int known; // how many of its events the screen has filled in
} TownEvents;

// Makes one try at planning the next.
void town_events_advance(TownEvents *town, World *world);

// Plans all that are left.
void town_events_complete(TownEvents *town, World *world);

void town_events_free(TownEvents *town);

// The events of the last few towns that were asked for. `(EventCatalogue){0}` is empty.
typedef struct {
    TownEvents **towns; // a list, the latest last
} EventCatalogue;

// It may not be complete. It lasts until several other towns have been asked for.
TownEvents *event_catalogue_town(EventCatalogue *catalogue, const Town *town);

// Plans one more event of the towns about a place, the nearest first.
void event_catalogue_step(EventCatalogue *catalogue, World *world, Vec2 position);

// Plans all the events of the town that an id names. NULL if the world has none of that id.
TownEvent *event_catalogue_find(EventCatalogue *catalogue, World *world, const char *id);

void event_catalogue_free(EventCatalogue *catalogue);

// NULL if it has none of that id.
TownEvent *town_events_find(const TownEvents *town, const char *id);

// How many the player has a medal for.
int town_events_done(const TownEvents *town);

// The town that an event's id names. False if the text is no such id, or there is no such town.
bool town_of_event(World *world, const char *id, Town *town);
