// Lines of sight among solids.
#pragma once

#include "core/solid.h"

// Metres to keep between an eye and a wall: the near plane's corners on a wide screen.
#define SIGHT_MARGIN 0.6

typedef struct {
    Vec2 position;
    double height;
} Eye;

// A stretch of a line, as shares of its length. Empty if `enter` exceeds `leave`.
typedef struct {
    double enter, leave;
} Stretch;

// The stretch of a line on the ground that lies in a box.
Stretch sight_crossing(Vec2 from, Vec2 to, Aabb box);

// The share of the way, 0 to 1, that an eye can move and still keep its margin.
double sight_sweep(Eye from, Eye to, Solids solids);

static inline Eye eye_lerp(Eye from, Eye to, double t)
{
    return (Eye){vec2_lerp(from.position, to.position, t), lerp(from.height, to.height, t)};
}
