// How a sound at a place reaches the listener.
#pragma once

#include "core/soundscape.h"

typedef struct {
    double right, up, ahead; // metres from the listener, so as exact far out as at the origin
    double gain, pitch;      // factors
} Hearing;

Hearing hear(const Soundscape *soundscape, Vec2 position, Vec2 velocity);

// One step towards a target, which hides the jumps between slow frames.
Hearing hearing_glide(Hearing hearing, Hearing target);
