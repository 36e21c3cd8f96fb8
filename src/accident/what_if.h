// Other versions of a scene: with another speed, surface or reaction time.
#pragma once

#include "accident/playback.h"

#define WHAT_IF_MAX_CARS 24 // in a scene that is searched for a safe speed

// The speed that a what-if changes, in m/s: the car's as its driver sees the hazard or, with no
// hazard, the highest of its keyframes.
double what_if_base_speed(const SceneCar *car);

// The scene as its `what_if` has it, which must exist. At another speed that car follows the
// same path, and sees the hazard at the same place and time. Its keyframes may then lie outside the
// scene's limits, so the result is only for playing. The caller frees it.
Scene what_if_scene(const Scene *scene);

// The highest speed, in m/s, up to which a car that has a hazard stops in time, on the surface and
// with the reaction of `what_if`. Passing just behind someone who crosses is not stopping in time.
// 0 if no speed is low enough, and INFINITY if it never hits anything.
double what_if_safe_speed(const Scene *scene, WhatIf what_if);
