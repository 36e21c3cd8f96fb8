// The sounds that are made once. Each starts and ends in silence.
#pragma once

#include "audio/wave.h"
#include "core/soundscape.h"

// Any cue but an impact.
Wave strike_cue(CueKind kind);

// From a dull bump at a `violence` of 0 to a crash with debris at 1. No two are alike.
Wave strike_impact(double violence, Random *random);
