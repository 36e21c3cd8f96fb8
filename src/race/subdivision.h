// Smooths a track's control polygon by subdivision.
#pragma once

#include "race/track.h"

// A list with a whole number of points for each vertex, evenly spread over the places from 0.
// A track of thousands of vertices gets fewer rounds than it asks for, to bound the work.
TrackVertex *subdivide(const Track *track);

// Of a closed list.
double polygon_length(const TrackVertex *polygon);
