// Camera collision: sweeping the eye along a line among solids, and keeping it above the terrain.
#pragma once

#include "core/geometry/height_field.h"
#include "core/geometry/solid.h"

// Metres to keep between an eye and a wall: the near plane's corners on a wide screen.
#define EYE_RADIUS 0.6

// A point in the air.
typedef struct {
    Vec2 position;
    double height;
} EyePoint;

// The part of a segment that is within so many metres of a solid, as seen from above.
Interval sweep_footprint(Vec2 from, Vec2 to, const Solid *solid, double margin);

// The fraction of the way, 0 to 1, that an eye can move and still keep EYE_RADIUS from solids.
double sweep_eye(EyePoint from, EyePoint to, Solids solids);

// Metres: the least height at which an eye keeps its near plane out of the terrain.
double eye_floor(HeightField terrain, Vec2 position);

static inline EyePoint eye_lerp(EyePoint from, EyePoint to, double t)
{
    return (EyePoint){vec2_lerp(from.position, to.position, t), lerp(from.height, to.height, t)};
}
