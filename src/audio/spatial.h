// Spatialisation: a sound's direction from the listener, its attenuation and its Doppler shift.
#pragma once

#include "core/soundscape.h"

typedef struct {
    double right, up, ahead; // metres from the listener, so that floats stay precise
    double gain, pitch;      // multipliers
} Spatial;

Spatial spatialise(const Soundscape *soundscape, Vec2 position, double height, Vec2 velocity);

// One step towards a target, which hides the jumps between slow frames.
Spatial spatial_smooth(Spatial spatial, Spatial target);
