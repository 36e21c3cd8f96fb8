// One thing that stands beside a course.
#pragma once

#include <stdint.h>

#include "core/solid.h"

typedef enum {
    FIXTURE_POST,     // of the gantry
    FIXTURE_CHEVRON,  // on the outside of a bend; `detail` is +1 if it turns right, or else -1
    FIXTURE_DISTANCE, // before a bend; `detail` is the metres left
    FIXTURE_HOARDING, // `detail` is the same all along a row
    FIXTURE_STAND,    // one bay of a grandstand; `detail` counts along it
    FIXTURE_PIT,      // one garage; likewise
    FIXTURE_LAMP,
    FIXTURE_TREE,
    FIXTURE_BUNNY,
    FIXTURE_ROBOT,
    FIXTURE_KIND_COUNT,
} FixtureKind;

typedef struct {
    FixtureKind kind;
    Pose pose;     // its centre, and the way that it faces
    double height; // metres
    int detail;
    uint64_t look; // chooses its colours
} Fixture;

// In metres.
typedef struct {
    SolidKind solid;
    double width, depth, height;
    double clearance; // the least from any road's edge to any part of it
    double elbow;     // the radius that it keeps to itself
} FixtureSpec;

extern const FixtureSpec FIXTURE_SPECS[FIXTURE_KIND_COUNT];

// No solid of a fixture reaches further from its centre, in metres.
#define FIXTURE_REACH 7.0

// Adds to a list. Solids cannot turn, so a long fixture is tiled with small ones.
void fixture_add_solids(const Fixture *fixture, Solid **solids);
