// A race on one track: its cars, its clock and its rules. The state is plain data, to be read
// freely.
#pragma once

#include "core/pose_track.h"
#include "physics/collision.h"
#include "race/course.h"
#include "race/trackside.h"

// Raise it with any change that makes old lap times unfair to compare with new ones.
#define RACE_HANDLING 1

#define RACE_MAX_RIVALS 7
#define RACE_MAX_LAPS 99
#define RACE_SECTORS 3
#define RACE_COUNTDOWN 3   // seconds
#define RACE_GHOST_RATE 20 // samples a second

typedef enum { RULES_CIRCUIT, RULES_DUEL } Rules;
typedef enum { STRENGTH_MIXED, STRENGTH_EASY, STRENGTH_MEDIUM, STRENGTH_HARD } Strength;

typedef struct {
    Rules rules;
    int laps;          // 1 to RACE_MAX_LAPS
    int rivals;        // 0 to RACE_MAX_RIVALS; a duel has one, whatever this says
    Strength strength; // mixed gives a duel a medium rival
    double traffic;    // density: 0 is none, 1 a car each way in every 500 m
    bool autopilot;    // the computer drives the player's car until the player does
} RaceDef;

extern const RaceDef RACE_DEF_DEFAULT;

typedef enum {
    PHASE_COUNTDOWN,
    PHASE_RACING,
    PHASE_FINISHED, // by the player, whose car the computer now drives while the rest come in
} RacePhase;

typedef enum { ROLE_PLAYER, ROLE_RIVAL, ROLE_TRAFFIC } Role;

// What a contact in a duel has left the player's car doing. It takes no controls meanwhile.
typedef enum { KNOCK_NONE, KNOCK_SLIDING, KNOCK_STALLED } Knock;

// In seconds.
typedef struct {
    double time;
    double splits[RACE_SECTORS]; // from the start of the lap to the end of each sector
} Lap;

// A racer's way round. Times are in seconds, exact within a tick, and 0 until they are set.
typedef struct {
    int lap;          // the one being driven, from 1; it stays at the last after the finish
    int sector;       // from 0
    double lap_start; // on the race's clock
    Lap current;      // its splits so far
    Lap last, best;   // of the whole laps
    bool finished;
    double finish_time;
    double distance; // metres from the start line, over all laps; negative on the grid
    int checkpoints; // passed so far, over all laps
    bool wrong_way;
    bool missed;     // a checkpoint, which it must go back to, or reset
    Pose checkpoint; // the middle of the next one, and so of the missed one
} Progress;

typedef struct {
    char name[16];   // "player", "Red", "Blue" ..., "traffic 1" ...
    uint32_t colour; // 0xRRGGBB
    Role role;
    Strength strength;   // of the computer when it drives; never mixed
    Car car, car_before; // after the last tick, and before it
    Impact impact;       // of the last tick, with a solid or a car
    bool moved;          // the last tick put the car somewhere else
    Station station;     // on the stretch that it is following
    Knock knock;

    // For racers only.
    int position; // from 1
    Progress progress;
    double off_road_time; // seconds, up to its finish
    int resets;
} RaceCar;

typedef enum {
    RACE_BEAT, // `number` is 3, 2 or 1
    RACE_GO,
    RACE_SPLIT,   // `number` is the sector just ended, from 0, and `time` its split; not the last
    RACE_LAP,     // `number` is the lap just ended, and `time` its time; the last lap too
    RACE_FINISH,  // `number` is the car's position, and `time` its time
    RACE_CONTACT, // `number` is the other car; each car's `impact` says how hard
} RaceEventKind;

typedef struct {
    RaceEventKind kind;
    int car; // its place in `Race.cars`, so 0 for the player
    int number;
    double time;
} RaceEvent;

typedef struct Line Line;
typedef struct Pilot Pilot;

typedef struct {
    RaceDef def;
    Course course;
    bool crosses; // the course does, so there is cross traffic
    Trackside *trackside;
    CarSpec spec; // of the player's car; the others differ from it only in their steering rate

    RacePhase phase;
    double countdown; // seconds until the start
    long ticks;       // since the start
    bool on_autopilot;
    RaceCar *cars;     // a list: the player, the rivals, then the traffic
    int racers;        // how many of those are racing
    RaceEvent *events; // a list, of the last tick

    // The player's lap so far, and their last whole one, which is ready at its RACE_LAP event.
    // Both are timed from the start of the lap.
    PoseTrack this_lap, last_lap;
    bool this_lap_assisted, last_lap_assisted; // the computer drove some of it, so it is no record

    Line *lines;   // one of each `LineKind`
    Pilot *pilots; // a list: one for each car
    double stall;  // seconds until the player's stalled engine starts
} Race;

typedef struct {
    CarControls car;
    bool reset; // back onto the road
} RaceControls;

// Lap times in seconds.
typedef struct {
    double gold, silver, bronze;
} Medals;

// The track should pass `track_check`, and need not outlive the race.
Race *race_new(const Track *track, RaceDef def);
void race_free(Race *race);

// Back to the grid and the countdown. Keeps the course, the trackside and `spec`.
void race_restart(Race *race);

void race_skip_countdown(Race *race);

// Advances one tick.
void race_step(Race *race, RaceControls controls);

// Whether the player is touching any driving control.
bool race_player_drives(RaceControls controls);

// "mixed", "easy", "medium" or "hard".
const char *race_strength_name(Strength strength);

// Seconds since the start.
double race_time(const Race *race);

// The racer in a position, from 1.
const RaceCar *race_car_in(const Race *race, int position);

// What touches an area. Lasts until the next call on the race.
Solids race_solids(Race *race, Aabb area);

// Lets the computer drive every car until all racers are in, or have had ample time to be. It
// takes about a thousandth of the time that it skips.
void race_run_out(Race *race);

// The same on a copy and a little at a time, so that the race itself goes on undisturbed.
typedef struct {
    Race race;       // borrows what never changes from the real one, which must outlive it
    double deadline; // on its clock: whoever is still out then does not finish
} Forecast;

Forecast *forecast_new(const Race *race);
void forecast_free(Forecast *forecast);

// Runs at most so many ticks further ahead.
void forecast_advance(Forecast *forecast, int ticks);
bool forecast_is_settled(const Forecast *forecast);

// From a flying lap by the strongest computer driver, alone. Takes a few milliseconds a kilometre.
Medals race_medals(const Race *race);
