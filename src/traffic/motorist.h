// A driver who keeps to the rules of the road: that of a traffic car, or the autopilot.
#pragma once

#include "core/weather.h"
#include "road/driver.h"
#include "traffic/leg.h"

#define PLACED (-1) // the claim of a leg that a car began in; it comes before all others

// The vehicle or obstacle that a motorist must not run into.
typedef struct {
    double gap;   // metres from its nose, or INFINITY
    double speed; // m/s, the way that the motorist is going
} Leader;

typedef struct {
    double along, speed; // of its middle: metres along the path, and m/s
    double acceleration; // m/s², as last decided
    double held_for;     // seconds for which it has stood first in line, with no claim
    double caution;      // the share of its usual speed that it gives up to the weather
    CarSpec spec;
    DriverProfile profile;
    Leg *legs; // a list, from the one that its tail is in
    Path path; // along all of those; it loses its start as it grows, but keeps its distances

    // For a car that is steered through its controls, and so may be off its line.
    bool is_steered;
    Driver driver;
    double lateral_error; // metres to the right of the path
    bool off_lane;      // out of its lane or intruding, so it drives by sight and is an obstacle to
                        // others
    double offset;      // metres to the right at which it means to pass something
    double pass_end;    // metres along the path at which it pulls in again
    double blocked_for; // seconds for which something standing in the road has stopped it
    double wedged_for;  // seconds for which it has been out of line, with its nose against a car
} Motorist;

// Where a motorist's way comes from.
typedef struct {
    World *world;
    StretchCache *stretches;
    // The lane to take after the last of a list, which holds those since the last stop line.
    Lane (*choose)(void *context, const Lane *lanes);
    void *context;
} Navigator;

// Begins afresh in a lane, at its nearest point to a position, with no way planned beyond.
void motorist_start(Motorist *motorist, const Navigator *navigator, Lane lane, Vec2 position);
void motorist_free(Motorist *motorist);

// Gives its car, which is of this kind, the grip that the weather leaves, and slows it to suit.
void motorist_heed_weather(Motorist *motorist, VehicleKind kind, const Weather *weather);

// Whether it has too few legs ahead for its speed. Add them until it has enough, before it drives.
bool motorist_needs_leg(const Motorist *motorist);
void motorist_add_leg(Motorist *motorist, const Navigator *navigator);

// Forgets the legs that it has left, and adds all that it needs.
void motorist_plan_ahead(Motorist *motorist, const Navigator *navigator);

// Forgets all but so many legs, to go another way from there.
void motorist_keep_legs(Motorist *motorist, ptrdiff_t count);

// Metres along the path.
static inline double motorist_nose(const Motorist *motorist)
{
    return motorist->along + motorist->spec.length / 2;
}

static inline double motorist_tail(const Motorist *motorist)
{
    return motorist->along - motorist->spec.length / 2;
}

// Whether a leg's movement is still wholly or partly to be made.
static inline bool motorist_has_to_cross(const Motorist *motorist, const Leg *leg)
{
    return leg->claim != PLACED && motorist_tail(motorist) < leg->exit;
}

// The leg whose movement it is making, or comes to next.
Leg *motorist_junction(const Motorist *motorist);

// Metres from its nose to that leg's stop line; negative once over it.
double motorist_to_stop_line(const Motorist *motorist);

// Where its car stands with both axles on the path.
Pose motorist_pose(const Motorist *motorist, double along);

// The same for where it is now. Also gives a car the path's height and slope there.
Pose motorist_carry(const Motorist *motorist, Car *car);

// The acceleration in m/s² that the Intelligent Driver Model gives behind a lead.
double motorist_idm_acceleration(const Motorist *motorist, Leader lead);

Indicator motorist_indicator(const Motorist *motorist);

// Finds a car's place on the path afresh, before steering it.
void motorist_locate_on_path(Motorist *motorist, const Car *car);

// The controls for one tick that keep a car to the path, at the acceleration last decided.
CarControls motorist_steer(Motorist *motorist, const Car *car);
