// The full map, over the paused city.
#pragma once

#include "city/bunny_run/bunny_run.h"
#include "city/events/event_run.h"
#include "city/guide.h"
#include "screens/map/event_atlas.h"

// All borrowed from the level beneath.
typedef struct {
    City *city;
    Guide *guide;
    bool is_in_event; // which sets the route, so that the player cannot
    const EventRun *run;
    const BunnyRun *bunny_run;
    const EventCatalogue *catalogue;
    ProgressLoader *load_progress;
    char *requested; // takes the id of an event to start
} MapScreenDef;

Screen *map_screen_new(const char *city_title, MapScreenDef def);
