// What stands beside a course: the gantry's posts, boards, stands, trees and spectators. None of it
// is on or close to any stretch of the road.
#pragma once

#include "race/track/track_course.h"
#include "race/trackside/track_props.h"
#include "world/world.h"

#define TRACKSIDE_PATCH 96.0 // metres: the side of a square of the grid

// A borrowed array.
typedef struct {
    const TrackProp *items;
    size_t count;
} TrackProps;

typedef struct Trackside Trackside;

// Borrows the course.
Trackside *trackside_new(const Course *course, Land land, uint64_t seed);
void trackside_free(Trackside *trackside);

// The land round the course, which is made on first need; NULL in classic, which is flat for ever.
World *trackside_landscape(Trackside *trackside);

// Whether a place is so far from the road that the landscape's ground and solids count there.
// Nearer, every land is as classic is, so none changes a lap.
bool trackside_is_afield(const Trackside *trackside, Vec2 position);

// The solids that touch an area, the landscape's too. They are valid until the next call.
Solids trackside_solids(Trackside *trackside, Aabb area);

// The props whose centres lie in a square of the grid, which starts at `x` and `z` times
// TRACKSIDE_PATCH. They are valid until the next call of this or of `trackside_solids`.
TrackProps trackside_patch(Trackside *trackside, int x, int z);

// The left post and the right, or NULL if other stretches of road leave them no room.
const TrackProp *trackside_gantry_posts(const Trackside *trackside);
