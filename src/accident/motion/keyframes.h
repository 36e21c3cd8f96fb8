// Infers the headings and speeds that a car's keyframes omit, from their neighbours.
#pragma once

#include "accident/scene/scene.h"

#define WAIT_RADIUS 0.5 // metres within which the keyframes of a wait may scatter

// A new list with every heading, speed and wait resolved. `has_heading` and `has_speed` still tell
// which were given.
Keyframe *keyframes_resolve(const Keyframe *keyframes);

// Whether a leg of that kind has one speed throughout, whatever its keyframes' speeds.
static inline bool interpolation_is_steady(Interpolation interpolation)
{
    return interpolation == INTERPOLATION_LINEAR || interpolation == INTERPOLATION_TWIST;
}

// The rest take resolved keyframes.

Pose keyframe_pose(const Keyframe *keyframe);
Vec2 keyframe_velocity(const Keyframe *keyframe);

// Whether the car reverses from one to the other.
bool keyframes_in_reverse(const Keyframe *from, const Keyframe *to);
