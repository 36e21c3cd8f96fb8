// Synthesis of a car's seamless loops, and one-shots for impacts and the interface.
#pragma once

#include "audio/wave.h"
#include "core/soundscape.h"

#define LOOP_ENGINE_HERTZ 120 // firings a second, in the engine's three loops

typedef enum {
    LOOP_HUM,    // the engine's low harmonics
    LOOP_GROWL,  // its high ones, under throttle
    LOOP_BURBLE, // its unevenness at idle
    LOOP_BOOST,
    LOOP_SQUEAL,
    LOOP_RUMBLE,
    LOOP_SCRAPE,
    LOOP_WIND,
    LOOP_HORN,
    LOOP_SIREN,
    LOOP_COUNT,
} CarLoop;

// Only the first three differ between engines.
Wave synth_loop(CarLoop loop, EngineKind engine);

// One-shots start and end in silence. This one takes any cue but an impact.
Wave synth_cue(CueKind kind);

// From a dull bump at a `severity` of 0 to a crash with debris at 1. No two are alike.
Wave synth_impact(double severity, Random *random);
