// A circuit as a designer sketches it: straight lines, with an arc of some radius in each corner.
// It uses only arithmetic and square roots, which give the same bits on every machine.
#pragma once

#include "race/track.h"

typedef struct {
    Vec2 position; // where the lines meet
    double radius; // metres; it shrinks if the lines are too short for it
} OutlineCorner;

// An outline is a list of corners. The side from the last to the first is the main straight.

// The radius that fits.
double outline_radius(const OutlineCorner *outline, int corner);

// Metres of the side from this corner to the next that lie between their arcs.
double outline_straight(const OutlineCorner *outline, int corner);

// A list of vertices whose B-spline follows the outline, from the middle of the main straight.
TrackVertex *outline_vertices(const OutlineCorner *outline, double width);
