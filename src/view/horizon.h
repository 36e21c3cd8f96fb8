// Finds what buildings hide. For each bearing from the eye and each of a few distances, it keeps
// the steepest line of sight that something nearer than that distance blocks.
#pragma once

#include "core/solid.h"

#define HORIZON_BEARINGS 2048
#define HORIZON_RINGS 9

// An opaque box that stands on the ground.
typedef struct {
    Aabb box;
    double height;
} Occluder;

typedef struct {
    Vec2 eye;
    double eye_height;
    float slopes[HORIZON_RINGS][HORIZON_BEARINGS];
} Horizon;

// Call these in order: begin, add each box that cannot be seen through, finish, ask.
void horizon_begin(Horizon *horizon, Vec2 eye, double eye_height);
void horizon_add(Horizon *horizon, Aabb box, double height);
void horizon_finish(Horizon *horizon);
bool horizon_hides(const Horizon *horizon, Aabb box, double height);

// Metres beyond which a box is not worth adding.
double horizon_reach(void);
