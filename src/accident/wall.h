// A row of buildings as a car feels it: one face, with no seams to catch on.
#pragma once

#include "core/solid.h"

// A building's box, widened by the neighbours that carry on a face which is seen from `viewer`.
// `buildings` is a list.
Aabb wall_struck(const Solid *buildings, int building, Vec2 viewer);
