// Infers the headings and speeds that a car's keyframes omit, from their neighbours.
#pragma once

#include "accident/scene/scene.h"

// A new list with every heading and speed resolved. `has_heading` and `has_speed` still tell which
// were given.
Keyframe *keyframes_resolve(const Keyframe *keyframes);

// Whether they share a position, so that the car waits from the first to the second.
bool keyframes_coincide(const Keyframe *from, const Keyframe *to);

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
