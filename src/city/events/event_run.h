// One attempt at a timed event: a contest whose cars are the city's.
#pragma once

#include "city/events/police.h"
#include "city/events/test_drive.h"
#include "city/events/town_event.h"
#include "racing/ai/tactics.h"

typedef enum {
    EVENT_OFF,
    EVENT_COUNTDOWN,
    EVENT_RUNNING,
    EVENT_FINISHED,
    EVENT_FAILED,
} EventPhase;

typedef enum { FAILURE_OUT_OF_TIME, FAILURE_ARRESTED } EventFailure;

// `(EventRun){0}` is off.
typedef struct {
    TownEvent event; // a copy
    VehicleKind vehicle;
    Contest contest; // its cars are copies of the city's, as of the last tick
    TestDrive test_drive;
    MedalTargets targets;
    double time_limit; // seconds

    EventPhase phase;
    double phase_time; // seconds in it
    double seconds;    // on the clock, which stops at the finish or the failure
    Medal medal;       // once it is finished
    EventFailure failure;
    int rival_ids[RACE_MAX_RIVALS + 1];      // in the traffic, by their indices in the contest
    double crawled_for[RACE_MAX_RIVALS + 1]; // seconds, likewise
    Police police;
    RoadUser *others; // scratch
} EventRun;

// In the city's vehicle. It drops any other, and restarts the city.
void event_run_start(EventRun *run, City *city, const TownEvent *event);

// From the countdown again, with everything as it was.
void event_run_retry(EventRun *run, City *city);

// Leaves it off, with nothing to free. The drive goes on from where the car is.
void event_run_stop(EventRun *run, City *city);

// Call before `city_step`, which takes the controls that this returns. They last until the next
// call. `spot` is room for their `reset_to`.
CityControls event_run_drive(EventRun *run, City *city, CityControls controls, Car *spot);

// Call after `city_step`.
void event_run_judge(EventRun *run, City *city);

// Differs for any two courses on which times are not comparable.
uint64_t event_fingerprint(const TownEvent *event, const World *world);

static inline bool event_run_is_over(const EventRun *run)
{
    return run->phase == EVENT_FINISHED || run->phase == EVENT_FAILED;
}
