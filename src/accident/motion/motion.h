// A car's keyframed path: its pose and velocity at any time, without collisions.
#pragma once

#include "accident/scene/scene.h"

#define MOTION_MAX_GRIP (0.9 * 9.81) // m/s²: what tyres can give on a dry road

typedef struct {
    Pose pose;
    Vec2 velocity;   // m/s: the derivative of the path, which may differ from a keyframe's speed
    double yaw_rate; // radians a second; positive turns right
} Kinematics;

typedef struct Motion Motion;

// Copies what it needs.
Motion *motion_new(const SceneCar *car);
void motion_free(Motion *motion);

// A car waits at its first keyframe, and stays at its last.
Kinematics motion_at(const Motion *motion, double time);

// Seconds, at its first keyframe and at its last.
double motion_start(const Motion *motion);
double motion_end(const Motion *motion);

// The time at which the path comes nearest to a point. Of several, the one nearest to `hint`.
double motion_nearest_time(const Motion *motion, Vec2 point, double hint);

// With its heading and speed resolved. `has_heading` and `has_speed` still tell which were given.
Keyframe motion_keyframe(const Motion *motion, int keyframe);

// The acceleration that the path needs, as a fraction of MOTION_MAX_GRIP. Starting or ending the
// path at speed needs none.
double motion_grip_used(const Motion *motion, double time);

// The seconds that the leg to resolved[to] takes at its keyframes' speeds, which must not both be
// zero. The list is from keyframes_resolve.
double motion_leg_duration(const Keyframe *resolved, int to);
