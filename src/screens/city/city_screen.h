// Driving the city.
#pragma once

#include "city/events/town_events.h"
#include "profile/challenge.h"
#include "screens/shell/shell.h"

typedef struct {
    World *world;       // the screen takes it over
    WorldDef world_def; // that it was loaded by, which is copied; a generated world needs none
    bool has_start, has_heading; // without a heading, the car lies along the nearest road
    Pose start;
    const char *event;          // the id of one to start at once, or NULL
    EventCatalogue planned;     // any that are planned already, which the screen takes over
    const Visit *resumed;       // a drive to go on with, in place of the start; or NULL
    const Challenge *challenge; // in that event, or NULL; the level lends a vehicle if it is on
    bool autopilot;
    bool skip_fly_in;
} CityScreenDef;

Screen *city_screen_new(const CityScreenDef *def, Shell *shell);
