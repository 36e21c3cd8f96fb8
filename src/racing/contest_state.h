// The state of a contest, which is any race of cars over a course: on a circuit or through a town.
// It is plain data, to be read freely. The level that holds it moves the cars.
#pragma once

#include "core/pose_track.h"
#include "physics/collision.h"
#include "racing/ai/ai_driver.h"
#include "vehicle/boost_meter.h"
#include "vehicle/combo.h"
#include "vehicle/vehicles.h"

// Raise it with any change that makes old lap times unfair to compare with new ones.
#define RACE_HANDLING_VERSION 1

#define RACE_MAX_RIVALS 7
#define RACE_SECTORS 3
#define RACE_COUNTDOWN 3   // seconds
#define RACE_GHOST_RATE 20 // samples a second
#define RACE_GAP_MARKS 256

typedef enum {
    STRENGTH_MIXED,
    STRENGTH_EASY,
    STRENGTH_MEDIUM,
    STRENGTH_HARD,
    STRENGTH_MATCHED, // to the player's own pace
} RaceStrength;

typedef enum {
    ORDER_STRICT, // close together, so that the whole course must be driven
    ORDER_GATES,  // in order, by any way
    ORDER_ANY,    // in any order, of which the course shows one; at most 32
} CheckpointOrder;

typedef struct {
    double distance; // metres along the course, within the first lap
    bool ends_sector;
} Checkpoint;

typedef enum {
    PHASE_COUNTDOWN,
    PHASE_RACING,
    PHASE_FINISHED, // by the player, whose car the computer now drives while the rest come in
} RacePhase;

typedef enum { ROLE_PLAYER, ROLE_RIVAL, ROLE_TRAFFIC } RaceRole;

// The state of the player's car after a contact in a duel. Meanwhile it ignores the controls.
typedef enum { KNOCKBACK_NONE, KNOCKBACK_SLIDING, KNOCKBACK_STALLED } Knockback;

// In seconds.
typedef struct {
    double time;
    double splits[RACE_SECTORS]; // from the start of the lap to the end of each sector
} LapTimes;

// A racer's progress round the course. Times are in seconds, exact within a tick, and 0 until they
// are set.
typedef struct {
    int lap;             // the one being driven, from 1; it stays at the last after the finish
    int sector;          // from 0
    double lap_start;    // on the race's clock
    LapTimes current;    // its splits so far
    LapTimes last, best; // of the whole laps
    bool finished;
    double finish_time;
    double distance;     // metres along the course, over all laps
    double last_on_road; // the distance at which it last was
    int checkpoints;     // passed so far, over all laps
    uint32_t reached;    // a bit for each of those, where any order will do
    bool wrong_way;
    bool missed;                      // a checkpoint, which it must go back to, or reset
    Pose checkpoint;                  // the middle of the next one, and so of the missed one
    int marks;                        // passed so far, of those by which gaps are timed
    float mark_times[RACE_GAP_MARKS]; // a ring
} LapProgress;

typedef struct {
    char name[16];   // "player", "Red", "Blue" ..., "traffic 1" ...
    uint32_t colour; // 0xRRGGBB
    RaceRole role;
    VehicleKind kind;
    CarSpec spec;            // its kind's, in the race's weather
    RaceStrength strength;   // of the computer when it drives; never mixed
    Car car, car_before;     // after the last tick, and before it
    Impact impact;           // of the last tick, with a solid or a car
    int props_smashed;       // in the last tick
    bool teleported;         // the last tick put the car on the grid or reset it
    CourseLocation location; // on the stretch that it is following
    Knockback knockback;
    bool is_relentless; // it never slows for the player, as Red in a duel

    // For racers only.
    int position; // from 1
    LapProgress progress;
    double off_road_time; // seconds, up to its finish
    int resets;
    double form; // of a matched rival; see racing/pace.h
    Combo combo;
    BoostMeter boost; // limited unless the player races alone
} RaceCar;

typedef enum {
    RACE_EVENT_COUNTDOWN, // `number` is 3, 2 or 1
    RACE_EVENT_GO,
    RACE_EVENT_GATE,    // `number` is how many of the lap's came before; not for ORDER_STRICT
    RACE_EVENT_SPLIT,   // `number` is the sector just ended (0 or 1), and `time` its split
    RACE_EVENT_LAP,     // `number` is the lap just ended, and `time` its time; the last lap too
    RACE_EVENT_FINISH,  // `number` is the car's position, and `time` its time
    RACE_EVENT_CONTACT, // `number` is the other car; each car's `impact` says how hard
} RaceEventKind;

typedef struct {
    RaceEventKind kind;
    int car; // its index in `Contest.cars`, so 0 for the player
    int number;
    double time;
} RaceEvent;

typedef struct {
    Course course;
    bool has_crossing; // the course crosses itself
    double start;      // metres along it, of the start line; 0 if it is closed
    int laps;          // 1 if it is open
    CheckpointOrder order;
    Checkpoint *checkpoints; // a list, of one lap; the last is the finish line
    CarSpec spec;       // of the player's car; a rival's differs from it only in its steering rate
    DrivingLine *lines; // a list, by `LineKind`; those for traffic only where there may be some

    RacePhase phase;
    double countdown; // seconds until the start
    long ticks;       // since the start
    bool on_autopilot;
    bool is_barred;       // for now, no checkpoint counts; only for ORDER_ANY
    RaceCar *cars;        // a list: the player, the rivals, then any traffic
    int racers;           // how many of those are racing
    AiDriver *ai_drivers; // a list: one for each car
    RaceEvent *events;    // a list, of the last tick

    // The player's lap so far, and their last whole one, which is ready at its RACE_EVENT_LAP
    // event. Both are timed from the start of the lap.
    PoseTrack this_lap, last_lap;
    bool records_whole_race;                   // as one lap
    bool this_lap_assisted, last_lap_assisted; // the computer drove some, so it is no record
} Contest;

// "mixed", "easy", "medium", "hard" or "matched".
const char *race_strength_name(RaceStrength strength);

// Seconds since the start.
static inline double contest_time(const Contest *contest)
{
    return (double)contest->ticks * TICK;
}

// Seconds since the countdown began.
static inline double contest_clock(const Contest *contest)
{
    return RACE_COUNTDOWN - contest->countdown + contest_time(contest);
}

// The distance along the course at which the last lap ends.
static inline double contest_finish(const Contest *contest)
{
    return (contest->laps - 1) * contest->course.length + arrlast(contest->checkpoints).distance;
}

// The racer in a position, from 1.
const RaceCar *contest_car_at_position(const Contest *contest, int position);

// Whether the computer drives a car, by its index, and not the player.
static inline bool contest_ai_drives(const Contest *contest, int car)
{
    return car > 0 || contest->on_autopilot || contest->phase == PHASE_FINISHED;
}
