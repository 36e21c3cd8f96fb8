// A polyline to drive along, open or closed, measured in metres from its first point.
#pragma once

#include "core/geometry.h"

typedef struct {
    Vec2 position;
    double width;    // metres of lane, centred on the path
    double speed;    // m/s: the limit from here on, which `path_plan_speeds` lowers
    double distance; // metres along the path
    double height;   // metres
} PathPoint;

// `(Path){0}` is empty. Every query needs at least two points.
typedef struct {
    PathPoint *points; // a list
    bool closed;       // its last point repeats its first, and distances run on from lap to lap
} Path;

// Skips a point that repeats the last. Give a bend a point at least every 15 degrees.
void path_add(Path *path, Vec2 position, double width, double speed_limit);

// The same with a height. The point's distance is ignored.
void path_add_point(Path *path, PathPoint point);

// Each drops the points that are not needed on one side of a distance. The rest keep their own.
void path_drop_before(Path *path, double distance);
void path_drop_after(Path *path, double distance);

// Joins the last point to the first.
void path_close(Path *path);

// Call once, after the last point. Slows each bend to a sideways acceleration of `cornering`, and
// leaves room to brake for it, for lower limits and for a stop at an open end. Both are in m/s².
void path_plan_speeds(Path *path, double cornering, double braking);

// The same for a path that is still growing, so with no stop. Call it with the distance at which
// each new part begins.
void path_limit_speeds(Path *path, double from, double cornering, double braking);

Path path_copy(const Path *path);

// Leaves the path empty.
void path_free(Path *path);

double path_length(const Path *path);

// A distance beyond either end of an open path gives that end.
PathPoint path_at(const Path *path, double distance);
Pose path_pose(const Path *path, double distance);

// The distance along the path of its nearest point to `position`, looking only between the
// distances `from` and `to`, so that progress never jumps where a path crosses itself.
double path_project(const Path *path, Vec2 position, double from, double to);
