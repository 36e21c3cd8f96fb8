// Makes a track of a line that was drawn by hand.
#pragma once

#include "race/track/track.h"

typedef struct {
    const Vec2 *points; // a list, in the order of drawing; no two neighbours are the same
    double tremor;      // metres: wiggles of about this length are not meant
    double width;       // metres, of the road
} Sketch;

// Ends that overshoot each other are trimmed, and a gap between them is bridged. The track lies
// where the line does, starts near where that began, and passes `track_check`. It has no title. A
// failure leaves it untouched, and says what to draw instead.
bool track_from_sketch(Track *track, Sketch sketch, GError **error);
