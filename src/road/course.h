// The centre line of a road to race on, sampled at equal lengths. A distance is in metres along it.
// On a closed course it may be negative or run past a lap; beyond an open one it gives the end.
#pragma once

#include <glib.h>

#include "core/list.h"
#include "road/path.h"

#define COURSE_SPACING 2.0         // metres
#define COURSE_CURVATURE_SPAN 20.0 // metres over which `course_mean_curvature` averages

typedef enum { COURSE_CLOCKWISE, COURSE_ANTICLOCKWISE, COURSE_CROSSING } CourseDirection;

typedef struct {
    Vec2 position;
    double heading;
    double width;     // metres, from edge to edge
    double height;    // metres
    double curvature; // one over the radius; positive turns right
    double parameter; // of the curve that it was sampled from, if any
    bool too_tight;   // for its width: the inner edge folds over itself
} CoursePoint;

typedef struct CourseTree CourseTree;

typedef struct {
    CoursePoint *points; // a list
    bool is_open;        // otherwise the last point leads back to the first
    double spacing;      // metres from each to the next: about 2, and less on a small track
    double length;
    Aabb bounds;      // of the road, edges included
    CourseTree *tree; // speeds up searches by position
} Course;

// A position in the course's own coordinates.
typedef struct {
    double distance; // metres along the centre line
    double offset;   // metres to the right
    bool on_road;    // no further from the centre line than half the width there
} CourseLocation;

// Derives the rest from the spacing, the length, and each point's position and width.
void course_finish(Course *course);

// With the path's widths and heights. It is closed if the path is.
Course course_along(const Path *centre_line);

void course_free(Course *course);

static inline int course_segments(const Course *course)
{
    return (int)arrlen(course->points) - course->is_open;
}

// The point that any index stands for.
static inline int course_index(const Course *course, int64_t index)
{
    int64_t count = arrlen(course->points);
    return (int)(course->is_open ? CLAMP(index, 0, count - 1) : loop_index(index, count));
}

// Into the range from 0 to its length.
static inline double course_wrap(const Course *course, double distance)
{
    return course->is_open ? clamp(distance, 0, course->length)
                           : wrap_to_period(distance, course->length);
}

// Metres from one distance on to another, the shorter way round.
static inline double course_between(const Course *course, double from, double to)
{
    return course->is_open ? to - from : remainder(to - from, course->length);
}

// Interpolates between points.
CoursePoint course_at(const Course *course, double distance);

// Facing along the course, `offset` metres to the right of the centre line.
Pose course_pose(const Course *course, double distance, double offset);

// The curvature averaged over a short bend, which ignores small wiggles.
double course_mean_curvature(const Course *course, double distance);

// Projects a position onto the nearest segment anywhere. The distance is within one lap.
CourseLocation course_nearest(const Course *course, Vec2 position);

// The same, but only within `reach` metres either way of a distance, so that progress never
// jumps where the course crosses itself. The result's distance is within that range too.
CourseLocation course_follow(const Course *course, Vec2 position, double distance, double reach);

// True on any stretch of road. At a crossing, that need not be the one with the nearest centre
// line.
bool course_is_road(const Course *course, Vec2 position);

// Metres from the nearest edge of any stretch; negative on the road. At most `limit`.
double course_clearance(const Course *course, Vec2 position, double limit);

CourseDirection course_direction(const Course *course);
const char *course_direction_name(CourseDirection direction);
