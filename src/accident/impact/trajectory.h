// A car's whole motion: its keyframed path up to the first hit, then a skid after each hit.
#pragma once

#include "accident/impact/collider.h"

typedef struct Skid Skid;

typedef struct {
    Motion *motion;
    int keyframe_count;
    double path_end;                // seconds, at its last keyframe
    double half_length, half_width; // metres
    double mass, inertia;           // kg, kg m²
    Skid *skids;                    // a list, in order of time
} Trajectory;

Trajectory trajectory_new(const SceneCar *car, ImpactModel model);
void trajectory_free(Trajectory *trajectory);

DynamicState trajectory_at(const Trajectory *trajectory, double time);
Collider trajectory_collider(const Trajectory *trajectory, DynamicState state);

// From `time` the car coasts for `coast` seconds, then skids to rest. The time must be no earlier
// than trajectory_last_hit.
void trajectory_add_hit(Trajectory *trajectory, double time, DynamicState state, double coast);

static inline bool trajectory_has_hit(const Trajectory *trajectory)
{
    return trajectory->skids != NULL;
}

// Seconds; INFINITY if it is never hit.
double trajectory_first_hit(const Trajectory *trajectory);

// Seconds; -INFINITY if it is never hit.
double trajectory_last_hit(const Trajectory *trajectory);

// The time at which it comes to rest, unless another hit is added.
double trajectory_end(const Trajectory *trajectory);
