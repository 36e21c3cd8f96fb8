// A world's roads end at every junction. This joins them again into the streets that people know.
#pragma once

#include "core/geometry.h"

typedef struct {
    Vec2 *points;     // a list: the centre line, in the direction of any one-way traffic
    double width;     // metres
    int lanes;        // as a SceneRoad counts them
    const char *name; // borrowed, or NULL
    bool one_way, roundabout, has_crossings;
} StreetStretch;

// Takes over a list and returns another, whose points the caller frees too. Stretches that are
// alike and run on from each other become one, the straightest first, and a roundabout a ring.
StreetStretch *streets_join(StreetStretch *stretches);

// Moves into a list those `others` that lead on from it, directly or not, and frees the rest.
void streets_adopt_connected(StreetStretch **stretches, StreetStretch *others);
