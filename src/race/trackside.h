// What stands beside a course: the gantry's posts, boards, stands, trees and spectators. None of it
// is on or close to any stretch of the road.
#pragma once

#include <stdint.h>

#include "core/solid.h"
#include "race/course.h"

#define TRACKSIDE_PATCH 96.0 // metres: the side of a square of the grid

typedef enum {
    FIXTURE_POST,     // of the gantry
    FIXTURE_CHEVRON,  // on the outside of a bend; `detail` is +1 if it turns right, or else -1
    FIXTURE_DISTANCE, // before a bend; `detail` is the metres left
    FIXTURE_STAND,    // one bay of a grandstand
    FIXTURE_LAMP,
    FIXTURE_FLAG,
    FIXTURE_TREE,
    FIXTURE_BUNNY,
    FIXTURE_ROBOT,
    FIXTURE_KIND_COUNT,
} FixtureKind;

typedef struct {
    FixtureKind kind;
    Pose pose; // where it stands, and the way that it faces
    double height;
    int detail;
    uint64_t look; // chooses its colours
} Fixture;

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
Solids trackside_solids(Trackside *trackside, Box area);

// Those whose centres lie in a square of the grid, which starts at `x` and `z` times
// TRACKSIDE_PATCH. They last until the next call of this or of `trackside_solids`.
Fixtures trackside_patch(Trackside *trackside, int x, int z);

// Metres from the centre line to the gantry's post on one side, -1 for the left or +1 for the
// right. Zero if other stretches leave no room for a gantry.
double trackside_gantry_reach(const Trackside *trackside, int side);
