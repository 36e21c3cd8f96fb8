// The headings and speeds that a car's keyframes leave to their neighbours.
#pragma once

#include "accident/scene/scene.h"

// A new list with every heading and speed filled in. `has_heading` and `has_speed` still tell
// which were given.
Keyframe *keyframes_filled(const Keyframe *keyframes);

// On one spot, so that the car waits from the first to the second.
bool keyframes_wait(const Keyframe *from, const Keyframe *to);

// The rest take keyframes that have been filled in.

Pose keyframe_pose(const Keyframe *keyframe);
Vec2 keyframe_velocity(const Keyframe *keyframe);

// Whether the car backs from one to the other.
bool keyframes_reverse(const Keyframe *from, const Keyframe *to);
