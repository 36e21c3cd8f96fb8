// One small bunny or robot on foot: how it moves, and how it keeps from being run over.
#pragma once

#include "physics/collision.h"
#include "world/kerbside/footways.h"

#define WALKER_RADIUS 0.3       // metres
#define WALKER_PROTEST_TIME 2.6 // seconds

typedef enum {
    WALKER_ON_FOOT, // walking or standing
    WALKER_SITTING,
    WALKER_DIVING,
    WALKER_PROTESTING, // shaking a fist at the car
} WalkerState;

typedef struct {
    Pose pose;
    double y;        // metres, of its feet or its seat
    Vec2 velocity;   // m/s
    float climb;     // m/s
    float turn_rate; // radians a second
    float walked;    // metres, which time its steps
    float age;       // seconds in its state
    float dive_time; // seconds that its dive lasts
    float size;      // 1 for an adult
    float presence;  // it shrinks to 0 as it boards a bus
    uint32_t look;   // seeds its colour and its habits
    WalkerState state;
    bool is_robot;
    bool is_exposed; // it is on a road or at its edge, where traffic may reach it
    bool was_pushed; // by a car, since its party last looked
} Walker;

// A car, as walkers see it.
typedef struct {
    Obb obb;
    Vec2 velocity;
    double y, height; // metres
    bool is_wild;     // it keeps to no lane
    double reach;     // metres from its middle, beyond which it concerns nobody
} Danger;

Danger danger_of(const Car *car, const CarSpec *spec, bool is_wild);

// Sets its velocity, to make for a place at up to a speed and to stop so many metres short of it.
// It holds for `seconds`.
void walker_head_for(Walker *walker, FootwayPoint place, double speed, double short_of,
                     double seconds);

void walker_step(Walker *walker);

// As it will be in so many seconds, or was, if it keeps on.
Walker walker_after(Walker walker, double seconds);

// Call after `walker_step`. It dives from a car that is about to hit it and, whatever happens, ends
// up outside that car. Returns whether it began a dive.
bool walker_avoid(Walker *walker, const Danger *danger, World *world);

static inline bool walker_is_startled(const Walker *walker)
{
    return walker->state >= WALKER_DIVING;
}
