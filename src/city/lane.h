// The lines that cars follow: on the right of each road, and rounded through each junction.
#pragma once

#include "road/path.h"
#include "world/roads.h"

// Metres from a junction's edge to where lanes end and begin: just short of the painted stop line.
#define LANE_SETBACK 8.4
#define LANE_WIDTH 3.5 // metres

typedef struct {
    Road road;
    int number; // 0 is next to the centre line
} Lane;

Vec2 junction_centre(const Town *town, Vec2i lines);

// Two on an avenue, and otherwise one.
int lane_count(World *world, Road road);

// Equal only for the same lane.
uint64_t lane_key(Lane lane);

// Adds a lane to a path, from where it begins to its stop line, with a speed limit in m/s.
void lane_lay(World *world, Lane lane, double limit, Path *path);

// Adds the way through a junction, from the stop line of one lane to where the next begins.
void lane_cross(World *world, Lane in, Lane out, double limit, Path *path);

// Adds the inner lanes of a run of roads, from the centre of one junction to that of another. The
// path has no speeds.
void lane_follow(World *world, const Road *roads, int count, Path *path);
