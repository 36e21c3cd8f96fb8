// The sea, worked out from coastlines.
#pragma once

#include "core/geometry/polygon_set.h"

// Returns a list: the parts of the bounds that are on the right of the coasts. A broken coast has
// one part on both its sides, and so floods nothing.
PolygonSet **sea_within(Aabb bounds, Vec2 *const *coasts);
