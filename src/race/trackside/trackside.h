// What stands beside a course: the gantry's posts, boards, stands, trees and spectators. None of it
// is on or close to any stretch of the road.
#pragma once

#include "race/track/track_course.h"
#include "race/trackside/track_props.h"

#define TRACKSIDE_PATCH 96.0 // metres: the side of a square of the grid

// A borrowed array.
typedef struct {
    const TrackProp *items;
    size_t count;
} TrackProps;

typedef struct Trackside Trackside;

// Borrows the course.
Trackside *trackside_new(const Course *course, uint64_t seed);
void trackside_free(Trackside *trackside);

// The solids that touch an area. They are valid until the next call.
Solids trackside_solids(Trackside *trackside, Aabb area);

// The props whose centres lie in a square of the grid, which starts at `x` and `z` times
// TRACKSIDE_PATCH. They are valid until the next call of this or of `trackside_solids`.
TrackProps trackside_patch(Trackside *trackside, int x, int z);

// The left post and the right, or NULL if other stretches of road leave them no room.
const TrackProp *trackside_gantry_posts(const Trackside *trackside);
