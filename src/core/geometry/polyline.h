// Open polylines on the ground. Each is a list of two or more points, no two neighbours the same.
#pragma once

#include "core/geometry.h"

double polyline_length(const Vec2 *points);

// The point so many metres along, facing along the line. Beyond an end it gives that end.
Pose polyline_pose(const Vec2 *points, double distance);

// The same point, found without trigonometry.
Vec2 polyline_point(const Vec2 *points, double distance);

// Returns a list of its points, but for those within `tolerance` metres of what is left.
Vec2 *polyline_simplified(const Vec2 *points, double tolerance);

// The nearest point of the line, facing along it.
Pose polyline_nearest(const Vec2 *points, Vec2 position);

// Metres to the nearest point of the line.
double polyline_distance(const Vec2 *points, Vec2 position);

// Appends the part between two distances to a list, moved `offset` metres to its right.
void polyline_slice(const Vec2 *points, double from, double to, double offset, Vec2 **list);

// Appends `count` points to a list, `spacing` metres apart along the line from its start. Any that
// would lie beyond its end are put there.
void polyline_sample(const Vec2 *points, double spacing, int count, Vec2 **list);

// Whether the line passes through a box.
bool polyline_touches(const Vec2 *points, Aabb box);

// Whether two segments cross or touch, and if so how far along the first, from 0 to 1. Parallel
// ones never do.
bool segments_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d, double *share);

// Reverses a list of points in place. It may be empty.
void polyline_reverse(Vec2 *points);

// Chaikin's method: replaces a list with one in which each edge has lost a share at both ends.
void polyline_cut_corners(Vec2 **points, double share, bool is_closed);
