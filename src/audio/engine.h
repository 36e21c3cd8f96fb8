// An engine with an automatic gearbox. It is only heard: the physics has no gears.
#pragma once

#include "core/soundscape.h"

typedef struct {
    EngineKind kind;
    int gear;        // from 0
    double revs;     // 0 at idle, 1 at the red line
    double load;     // 0 to 1
    double shifting; // seconds until the throttle comes back
} Engine;

// Already in the gear for the car's speed.
Engine engine_new(const CarSound *car);

void engine_step(Engine *engine, const CarSound *car);

// Firings a second.
double engine_hertz(const Engine *engine);
