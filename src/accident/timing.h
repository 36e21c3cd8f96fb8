// Makes a car's times follow from its speeds, on a draft that is kept only if it is valid.
#pragma once

#include "accident/scene/scene.h"

#define TIMING_LEAST_GAP 0.01 // seconds that an edit leaves between keyframes

// Keyframes from `first` to `last`. It may reach past either end of a list.
typedef struct {
    int first, last;
} Span;

#define WHOLE_SPAN ((Span){0, SCENE_MAX_KEYFRAMES})

// A copy of a car's keyframes, whose speeds within the span are now given, so that they hold while
// times change.
Keyframe *timing_draft(const SceneCar *car, Span span);

// The seconds that the way to filled[to] should take. From rest to rest the speeds cannot tell,
// so it peaks at `cruise` m/s, or with 0 keeps its time, unless that is too brisk.
double timing_duration(const Keyframe *filled, int to, double cruise);

// Retimes the span, and shifts all that comes after it.
void timing_follow(Keyframe *draft, Span span, double cruise);

// Slows every keyframe of a draft as much as its bends need.
void timing_slow_for_bends(Keyframe *draft);

// Gives the draft to the car, or frees it and returns false if it is past a limit.
bool timing_keep(SceneCar *car, Keyframe *draft);
