// A stretch of a car's motion that one formula describes.
#pragma once

#include "accident/motion/motion.h"

typedef enum {
    STRETCH_DRIVE, // along a cubic, facing along it
    STRETCH_SLIDE, // along a cubic, turning evenly from one heading to the other
    STRETCH_TWIST,
} StretchKind;

typedef struct {
    double start, duration; // seconds
    StretchKind kind;
    Pose from, to; // with the turn between them unwrapped
    union {
        struct {
            Vec2 handles[2]; // metres from `from`, so that they are as exact far from the origin
            int gear;        // 1, or -1 in reverse
            double skews[2]; // radians from the curve's direction to each end's heading
        };
        double gain; // of a twist: -1 slows to rest, 0 is steady, and 1 starts from rest
    };
} Stretch;

// Appends to a list the way to keyframes[to], which must all have been filled in.
void stretches_add(Stretch **stretches, const Keyframe *keyframes, int to);

// The seconds that the way to keyframes[to] takes at their speeds, which must not both be zero.
double stretches_duration(const Keyframe *keyframes, int to);

Kinematics stretch_at(const Stretch *stretch, double time);
