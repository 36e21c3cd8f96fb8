// How a car moves once a hit has taken it off its path: pieces of steady acceleration, each in
// closed form.
#pragma once

#include "accident/impact/collider.h"

typedef struct {
    double time; // seconds, at its start
    DynamicState start;
    double coast;    // seconds before the tyres grip
    double duration; // seconds from then to its end
    Vec2 end_velocity;
    double end_yaw_rate;
    bool rolls; // no tyre slides
} Skid;

// What decides how a loose car slows.
typedef struct {
    double grip;           // m/s² that sliding costs
    double gyration;       // metres: the radius of gyration
    double half_wheelbase; // metres
    bool is_unbraked;
    double max_turn; // radians that it may spin through
} Tyres;

// Appends the pieces from a hit to rest. The car first coasts for `coast` seconds.
void skids_append(Skid **skids, const Tyres *tyres, double time, DynamicState state, double coast);

// The time must be no later than the next piece's start.
DynamicState skid_at(const Skid *skid, double time);

// When the piece ends, and its spring has come to rest.
double skid_end(const Skid *skid);
