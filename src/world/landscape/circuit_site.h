// What a landscape knows of the circuit that it surrounds.
#pragma once

#include "core/geometry.h"

#define LANDSCAPE_LEVEL 34.0 // metres from the road's edge: all is at height 0, with nothing built

typedef struct {
    Pose *line;        // a list: the middle of the road from its start, in even steps
    double step;       // metres
    double half_width; // metres, at most
    // Metres from the nearest edge of the road, and at most `limit`.
    double (*clearance)(const void *road, Vec2 position, double limit);
    const void *road;
} CircuitSite;

static inline double circuit_clearance(const CircuitSite *circuit, Vec2 position, double limit)
{
    return circuit->clearance(circuit->road, position, limit);
}
