// Traffic lights: which phase each arm of a junction is in, and what it shows when.
#pragma once

#include "core/signal_light.h"
#include "world/world.h"

// In seconds.
typedef struct {
    double green, yellow, red; // in that order
    double elapsed;            // since it last turned green
} SignalCycle;

// 0 or 1. Arms that face each other share a phase, and the two phases are never green together.
int signal_phase(const Junction *junction, const JunctionArm *arm);

// The phase of a post, which faces the way that its traffic drives, just before a junction.
int signal_phase_of_post(World *world, Pose post);

// Times are in seconds from the start.
SignalCycle signal_cycle(int phase, double time);
SignalLight signal_light(int phase, double time);
