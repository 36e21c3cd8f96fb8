// Synthesis of the sounds of a place.
#pragma once

#include "audio/wave.h"
#include "core/soundscape.h"

#define AMBIENT_VARIANTS 4 // at most, of one kind

int ambient_variants(AmbientKind kind);

// Birdsong, gulls and bells are one-shots, which start and end in silence. The rest are seamless
// loops.
Wave synth_ambient(AmbientKind kind, int variant);
