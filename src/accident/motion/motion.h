// Where its keyframes put a car at any time, if nothing is in its way.
#pragma once

#include "accident/scene/scene.h"

#define MOTION_MAX_GRIP (0.9 * 9.81) // m/s²: what tyres can give on a dry road

typedef struct {
    Pose pose;
    Vec2 velocity;   // m/s: the path's real one
    double yaw_rate; // radians a second; positive turns right
} Kinematics;

typedef struct Motion Motion;

// Copies what it needs.
Motion *motion_new(const SceneCar *car);
void motion_free(Motion *motion);

// A car waits at its first keyframe, and stays at its last.
Kinematics motion_at(const Motion *motion, double time);

// With its heading and speed filled in, if they were left to its neighbours. `has_heading` and
// `has_speed` still tell which were given.
Keyframe motion_keyframe(const Motion *motion, int keyframe);

// The acceleration that the path asks for, as a share of MOTION_MAX_GRIP. A car may enter and leave
// at speed for nothing.
double motion_grip_used(const Motion *motion, double time);
