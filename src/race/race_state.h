// The state of a race: its set-up, cars, clock and events. It is plain data, to be read freely.
#pragma once

#include "core/pose_track.h"
#include "core/weather.h"
#include "physics/breakage.h"
#include "race/ai/ai_driver.h"
#include "race/trackside/trackside.h"
#include "vehicle/boost_meter.h"
#include "vehicle/combo.h"
#include "vehicle/vehicles.h"

// Raise it with any change that makes old lap times unfair to compare with new ones.
#define RACE_HANDLING_VERSION 1

#define RACE_MAX_RIVALS 7
#define RACE_MAX_TRAFFIC 40 // cars each way
#define RACE_MAX_CARS (1 + RACE_MAX_RIVALS + 2 * RACE_MAX_TRAFFIC)
#define RACE_TRAFFIC_KIND VEHICLE_COUPE
#define RACE_MAX_LAPS 99
#define RACE_SECTORS 3
#define RACE_COUNTDOWN 3   // seconds
#define RACE_GHOST_RATE 20 // samples a second

typedef enum { RULES_CIRCUIT, RULES_DUEL } RaceRules;
typedef enum { STRENGTH_MIXED, STRENGTH_EASY, STRENGTH_MEDIUM, STRENGTH_HARD } RaceStrength;

typedef struct {
    RaceRules rules;
    int laps;              // 1 to RACE_MAX_LAPS
    int rivals;            // 0 to RACE_MAX_RIVALS; a duel has one, whatever this says
    RaceStrength strength; // mixed gives a duel a medium rival
    double traffic;        // density: 0 is none, 1 a car each way in every 500 m
    bool autopilot;        // the computer drives the player's car until the player does
    VehicleKind vehicle;   // of every racer
    WeatherKind weather;   // never WEATHER_CHANGING
} RaceDef;

extern const RaceDef RACE_DEF_DEFAULT;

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
    double distance; // metres from the start line, over all laps; negative on the grid
    int checkpoints; // passed so far, over all laps
    bool wrong_way;
    bool missed;     // a checkpoint, which it must go back to, or reset
    Pose checkpoint; // the middle of the next one, and so of the missed one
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

    // For racers only.
    int position; // from 1
    LapProgress progress;
    double off_road_time; // seconds, up to its finish
    int resets;
    Combo combo;
    BoostMeter boost; // limited unless the player races alone
} RaceCar;

typedef enum {
    RACE_EVENT_COUNTDOWN, // `number` is 3, 2 or 1
    RACE_EVENT_GO,
    RACE_EVENT_SPLIT,   // `number` is the sector just ended (0 or 1), and `time` its split
    RACE_EVENT_LAP,     // `number` is the lap just ended, and `time` its time; the last lap too
    RACE_EVENT_FINISH,  // `number` is the car's position, and `time` its time
    RACE_EVENT_CONTACT, // `number` is the other car; each car's `impact` says how hard
} RaceEventKind;

typedef struct {
    RaceEventKind kind;
    int car; // its index in `Race.cars`, so 0 for the player
    int number;
    double time;
} RaceEvent;

typedef struct {
    RaceDef def;
    Course course;
    bool has_crossing; // the course crosses itself
    Trackside *trackside;
    Breakage breakage;
    Solid *found; // scratch
    CarSpec spec; // of the player's car; a rival's differs from it only in its steering rate

    RacePhase phase;
    double countdown; // seconds until the start
    long ticks;       // since the start
    bool restarted;   // the last tick was the first since `race_restart`, so whatever follows the
                      // race resets
    bool restart_pending; // there has been no tick since
    bool on_autopilot;
    RaceCar *cars;     // a list: the player, the rivals, then the traffic
    int racers;        // how many of those are racing
    RaceEvent *events; // a list, of the last tick

    // The player's lap so far, and their last whole one, which is ready at its RACE_EVENT_LAP
    // event. Both are timed from the start of the lap.
    PoseTrack this_lap, last_lap;
    bool this_lap_assisted,
        last_lap_assisted; // the computer drove some of it, so it cannot be a record

    DrivingLine *lines;   // one of each `LineKind`
    AiDriver *ai_drivers; // a list: one for each car
    double stall_time;    // seconds until the player's stalled engine starts
} Race;

// "mixed", "easy", "medium" or "hard".
const char *race_strength_name(RaceStrength strength);

// How a kind of vehicle handles in the race's weather.
CarSpec race_vehicle_spec(const Race *race, VehicleKind kind);

// Seconds since the start.
double race_time(const Race *race);

// Seconds since the countdown began.
static inline double race_clock(const Race *race)
{
    return RACE_COUNTDOWN - race->countdown + race_time(race);
}

// The racer in a position, from 1.
const RaceCar *race_car_at_position(const Race *race, int position);

static inline const CarSpec *race_car_spec(const RaceCar *car)
{
    return &car->spec;
}

// Whether a car, by its index, is Red in a duel.
static inline bool race_is_duel_rival(const Race *race, int car)
{
    return race->def.rules == RULES_DUEL && car == 1;
}
