// What stands beside a course: the gantry's posts, boards, stands, trees and spectators. None of it
// is on or close to any stretch of the road.
#pragma once

#include "race/course.h"
#include "race/fixture.h"

#define TRACKSIDE_PATCH 96.0 // metres: the side of a square of the grid

// A borrowed array.
typedef struct {
    const Fixture *items;
    size_t count;
} Fixtures;

typedef struct Trackside Trackside;

// Borrows the course.
Trackside *trackside_new(const Course *course, uint64_t seed);
void trackside_free(Trackside *trackside);

// Those that touch an area. They last until the next call.
Solids trackside_solids(Trackside *trackside, Aabb area);

// Those whose centres lie in a square of the grid, which starts at `x` and `z` times
// TRACKSIDE_PATCH. They last until the next call of this or of `trackside_solids`.
Fixtures trackside_patch(Trackside *trackside, int x, int z);

// The left post and the right, or NULL if other stretches of road leave them no room.
const Fixture *trackside_gantry(const Trackside *trackside);
