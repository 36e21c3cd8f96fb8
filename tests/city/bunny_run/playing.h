// Starts bunny runs, and has the courier play them.
#pragma once

#include "city/bunny_run/courier.h"
#include "city/events/town_events.h"
#include "city/stunts.h"
#include "testing.h"
#include "world/world_def.h"

static inline void start_run_in(const Town *town, BunnyRun *run, City *city)
{
    TownEvents events = {.town = *town};
    while (!events.is_complete &&
           (!events.events || arrlast(events.events).kind != EVENT_BUNNY_RUN))
        town_events_advance(&events, city->world);
    assert_false(events.is_complete);
    bunny_run_start(run, city, &arrlast(events.events));
    town_events_free(&events);
}

static inline void start_run(BunnyRun *run, City *city)
{
    start_run_in(world_home_town(city->world), run, city);
}

// To the end of a run, or to so many deliveries.
static inline void play_on(CourierSkill skill, City *city, BunnyRun *run, int deliveries)
{
    Courier courier = {skill};
    while (run->phase != RUN_OVER && run->deliveries < deliveries) {
        city_step(city, courier_controls(&courier, city, run));
        stunts_step(city, &(Litter){0});
        bunny_run_step(run, city);
    }
    courier_free(&courier);
}

static inline void play_run(CourierSkill skill, City *city, BunnyRun *run, int deliveries)
{
    start_run(run, city);
    play_on(skill, city, run, deliveries);
}

// Returns a list of what a home town offers in so many rounds, of which each reach is taken in
// turn.
static inline Job *plan_jobs(World *world, int rounds)
{
    Job *all = NULL, *taken = NULL, *offered = NULL;
    for (int round = 0; round < rounds; round++) {
        list_clear(offered);
        for (int i = 0; i < JOB_REACH_COUNT; i++) {
            Job job = job_plan(world, (JobHistory){world_home_town(world),
                                                   world_source(world)->start, taken, offered});
            arrput(offered, job);
            arrput(all, job);
        }
        arrput(taken, offered[round % JOB_REACH_COUNT]);
    }
    arrfree(taken);
    arrfree(offered);
    return all;
}
