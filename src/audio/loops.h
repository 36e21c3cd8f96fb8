// The sounds that a car goes on making, each as a seamless loop.
#pragma once

#include "audio/wave.h"

#define LOOP_ENGINE_HERTZ 120 // firings a second, in the engine's three loops

typedef enum {
    LOOP_HUM,    // the engine's low harmonics
    LOOP_GROWL,  // its high ones, under throttle
    LOOP_BURBLE, // its unevenness at idle
    LOOP_BOOST,
    LOOP_SQUEAL,
    LOOP_RUMBLE,
    LOOP_SCRAPE,
    LOOP_HORN,
    LOOP_COUNT,
} Loop;

Wave loop_synthesise(Loop loop);
