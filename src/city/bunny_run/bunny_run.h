// The bunny run: fetch lost bunnies from the streets and take them home, against the clock.
// Three wait at a time, and one that lives further off pays more but leaves less time to spare.
#pragma once

#include "city/bunny_run/jobs.h"
#include "city/city.h"
#include "city/events/town_event.h"
#include "core/seed.h"

#define BUNNY_RUN_RULES 2 // rises whenever old scores stop being comparable

#define RUN_COUNTDOWN_TIME 3.0 // seconds
#define RUN_HOP_TIME 0.7       // seconds that boarding and alighting each take
#define RUN_STOP_RADIUS 8.0    // metres from the goal to the middle of the car
#define RUN_LOW_CLOCK 10       // seconds

typedef enum {
    RUN_OFF,
    RUN_COUNTDOWN, // the caller holds the car still
    RUN_SEEKING,
    RUN_BOARDING, // the bunny hops from `job.bunny` to the car, which may already drive off
    RUN_CARRYING,
    RUN_ALIGHTING, // it hops from `drop` to `job.burrow`
    RUN_OVER,
} RunPhase;

typedef enum { RUN_OUT_OF_TIME, RUN_ASSISTED, RUN_GIVEN_UP } RunEnding;

typedef enum {
    RUN_EVENT_COUNT, // the amount is the seconds to go
    RUN_EVENT_GO,
    RUN_EVENT_BOARDED,   // the points that it will pay
    RUN_EVENT_DELIVERED, // points of the fare
    RUN_EVENT_BANKED,    // points of a combo
    RUN_EVENT_CLOCK_LOW, // seconds left, once for each
    RUN_EVENT_OVER,      // the score
} RunEventKind;

typedef struct {
    RunEventKind kind;
    int amount;
    int seconds; // that a boarding added to the clock
} RunEvent;

// `(BunnyRun){0}` is no run.
typedef struct {
    RunPhase phase;
    double phase_time; // seconds in it
    Seed seed;         // with the generator, it names the world
    int generator;
    bool in_real_town;                             // whose seed is the hash of its file's content
    char id[EVENT_ID_SIZE], name[EVENT_NAME_SIZE]; // of its event
    MedalTargets targets;
    Town town;
    bool is_home; // that town is where a drive starts
    Pose start;
    Job offers[JOB_REACH_COUNT]; // the bunnies that wait, or did when the last one boarded
    JobReach likeliest;          // of those, the one that the car seems to be making for
    Job job;                     // of the last one that boarded
    Pose drop;                   // the car's, when alighting began
    double clock;                // seconds left
    double elapsed;              // seconds since "Go"
    int score, deliveries;
    int banked; // the part of the score that came from combos
    VehicleKind vehicle;
    RunEnding ending;
    bool practice;    // the traffic is not the usual or the computer drives, so it sets no record
    RunEvent *events; // a list of the last tick's
    Job *jobs;        // a list of those taken so far
    Job *planned;     // a list, of the next offers, which grows during a ride
    double nearest[JOB_REACH_COUNT]; // metres: the closest that the car has come to each goal
} BunnyRun;

// 0xRRGGBB, of a bunny's markers and its burrow's.
extern const uint32_t JOB_COLOURS[JOB_REACH_COUNT];

// Restarts the city at the event's marker, so that a town's runs all start alike. Any run in
// progress is dropped.
void bunny_run_start(BunnyRun *run, City *city, const TownEvent *event);

// Call after each `stunts_step`, run or no run.
void bunny_run_step(BunnyRun *run, City *city);

// The next step ends the run, with the score that it has.
void bunny_run_give_up(BunnyRun *run);

// Leaves no run, and nothing to free. The city's boost and combos are unlimited again.
void bunny_run_stop(BunnyRun *run, City *city);

// Where to drive to now: the likeliest bunny, or the burrow of the one aboard. False if nowhere.
bool bunny_run_goal(const BunnyRun *run, Vec2 *goal);

static inline bool bunny_run_has_rider(const BunnyRun *run)
{
    return run->phase == RUN_BOARDING || run->phase == RUN_CARRYING;
}

// Whether there are bunnies to choose from.
static inline bool bunny_run_has_offers(const BunnyRun *run)
{
    return run->phase == RUN_COUNTDOWN || run->phase == RUN_SEEKING || run->phase == RUN_ALIGHTING;
}

// For the score so far.
static inline Medal bunny_run_medal(const BunnyRun *run)
{
    return medal_for(&run->targets, run->score);
}
