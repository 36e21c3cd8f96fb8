// Towns with their events, and ways to drive in those.
#pragma once

#include "city/events/event_run.h"
#include "city/events/town_events.h"
#include "racing/contest.h"
#include "testing.h"
#include "world/world_def.h"

// From the environment.
static inline int setting(const char *name, int usual)
{
    return g_getenv(name) ? (int)g_ascii_strtoll(g_getenv(name), NULL, 10) : usual;
}

static inline TownEvents home_events(World *world)
{
    TownEvents town = {.town = *world_home_town(world)};
    town_events_complete(&town, world);
    return town;
}

static inline void step_event(EventRun *run, City *city, CityControls controls)
{
    Car spot;
    city_step(city, event_run_drive(run, city, controls, &spot));
    event_run_judge(run, city);
}

static inline void run_event_for(EventRun *run, City *city, double seconds, CityControls controls)
{
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++)
        step_event(run, city, controls);
}

// Until the player's race is over.
static inline void let_computer_drive(EventRun *run, City *city)
{
    contest_engage_autopilot(&run->contest);
    while (!event_run_is_over(run))
        step_event(run, city, (CityControls){0});
}
