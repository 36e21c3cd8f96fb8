// From a road's centre line to the Bézier curves that a scene holds.
#pragma once

#include "core/geometry.h"

// Returns a list of anchors and handles, with as few anchors as keep the curve near the polyline.
// It is smooth throughout, and at its seam too if the line ends where it began.
Vec2 *curve_fit(const Vec2 *line);
