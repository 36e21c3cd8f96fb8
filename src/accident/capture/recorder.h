// Keeps the last seconds of a drive, and those round its last crash and its last highlight, in
// bounded memory.
#pragma once

#include <stdint.h>

#include "physics/collision.h"
#include "vehicle/vehicles.h"

#define RECORDER_SECONDS 10.0   // of history
#define RECORDER_CRASH_LEAD 5.0 // seconds of it that are kept with a crash
#define RECORDER_RANGE 90.0     // metres from the player within which cars are recorded
#define RECORDER_MAX_CARS 64    // in one tick
#define RECORDER_PLAYER 0       // the player's car id
#define RECORDER_WALL (-1)      // in place of a car id

// One car in one tick, as a level reports it.
typedef struct {
    int id;
    VehicleKind body;
    uint32_t colour;
    double length, width; // metres
    Indicator indicator;
    const Car *now, *before; // after the tick, and before it
    Impact impact;           // of the tick
    bool touched;            // whether it touched anything in the tick, or was moved
    bool has_sign;           // on its roof
    bool is_parked, is_police;
} ObservedCar;

// What does not change about a recorded car.
typedef struct {
    int id;
    VehicleKind body;
    uint32_t colour;
    double length, width; // metres
    bool has_sign, is_parked, is_police;
} CarIdentity;

typedef struct {
    double time;   // seconds, on the level's clock
    Car car;       // its landing is the hardest since the sample before
    Impact impact; // likewise
    Indicator indicator;
    bool touched; // whether it touched anything since the sample before
} CarSample;

// The history of one car.
typedef struct {
    CarIdentity car;
    CarSample *samples; // a list, in rising time
    bool touched;       // since its last sample, like the next two
    Impact impact;
    double landing;
} CarTrace;

typedef struct {
    bool happened;
    double time; // of the last tick before the touch, which every trace has a sample of
    int other;   // the id of the car that was hit, or RECORDER_WALL
    Vec2 point;
    double speed; // m/s of closing
} RecordedCrash;

typedef enum { HIGHLIGHT_NONE, HIGHLIGHT_CRASH, HIGHLIGHT_JUMP } HighlightKind;

// What is worth seeing again.
typedef struct {
    HighlightKind kind;
    double begin, end; // seconds: a jump's take-off and landing, or both the moment of a crash
    double speed;      // m/s of a crash's closing
} Highlight;

typedef struct {
    CarTrace *traces; // a list, the player's first
    RecordedCrash crash;
    Highlight highlight;
} Clip;

// `(Recorder){0}` is empty.
typedef struct {
    Clip live;            // its crash and its highlight are those still in progress, if any
    Clip kept;            // round the last crash that has finished
    Clip shown;           // round the last highlight that has finished
    long since_highlight; // ticks
    double take_off;      // the time at which the player last left the ground
    long ticks;           // since it was last cut
    long since_crash;     // ticks
    double last_touch;    // the time of the player's last contact
} Recorder;

void recorder_free(Recorder *recorder);

// Call after each tick, which ends at `time`, with the player first. `impact` is the player's, and
// `other` the id of the car that it was with.
void recorder_tick(Recorder *recorder, double time, const ObservedCar *cars, int count,
                   Impact impact, int other);

// Whether a car is near enough to the player to be recorded.
static inline bool recorder_in_range(const Car *player, const Car *car)
{
    return aabb_distance(aabb_around(player->pose.position, RECORDER_RANGE), car->pose.position) ==
           0;
}

// Call when the player's car or the clock has jumped. Drops the history, but keeps the last crash.
void recorder_cut(Recorder *recorder);

// The clip round the last crash, or the last seconds if there has been none. It may have no traces.
const Clip *recorder_clip(const Recorder *recorder);

// The clip round the last highlight if that is recent, or else the last seconds. It may have no
// traces.
const Clip *recorder_highlight_clip(const Recorder *recorder);

// A car as it was at a time, from the samples on either side. False outside them. `next` is the
// later of the two.
bool car_trace_at(const CarTrace *trace, double time, Car *car, const CarSample **next);
