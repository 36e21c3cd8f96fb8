// A car's whole motion: its keyframed path and any emergency stop, up to the first hit, and then a
// skid after each hit.
#pragma once

#include "accident/impact/skid.h"
#include "accident/motion/braking.h"

typedef struct {
    Motion *motion;
    Braking *braking; // or NULL
    int keyframe_count;
    double path_end;                // seconds, at its last keyframe or the end of its stop
    double half_length, half_width; // metres
    double mass, inertia;           // kg, kg m²
    Tyres tyres;
    bool keeps_to_path; // no hit moves it
    bool falls;         // a hit knocks it down
    bool brakes_late;   // a hit did not stop it before its driver had reacted
    Skid *skids;        // a list, in order of time
    double last_hit;    // seconds; -INFINITY if it is never hit
} Trajectory;

#define FALL_TIME 0.8 // seconds from a hit until someone lies on the ground

Trajectory trajectory_new(const Scene *scene, const SceneCar *car);
void trajectory_free(Trajectory *trajectory);

// As it is driven, whatever hits it.
Kinematics trajectory_driven_at(const Trajectory *trajectory, double time);

DynamicState trajectory_at(const Trajectory *trajectory, double time);
Collider trajectory_collider(const Trajectory *trajectory, DynamicState state);

// From `time` the car coasts for `coast` seconds, then skids or rolls to rest. The time must be no
// earlier than `last_hit`.
void trajectory_add_hit(Trajectory *trajectory, double time, DynamicState state, double coast);

static inline bool trajectory_has_hit(const Trajectory *trajectory)
{
    return trajectory->skids != NULL;
}

// Seconds; INFINITY if it is never hit.
double trajectory_first_hit(const Trajectory *trajectory);

// Whether its tyres are sliding, after a hit or under the brakes.
bool trajectory_is_sliding(const Trajectory *trajectory, double time);

// The time at which it comes to rest, unless another hit is added.
double trajectory_end(const Trajectory *trajectory);
