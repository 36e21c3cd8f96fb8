// A track's centre line as it is driven: smoothed, then resampled at equal lengths from the start
// line onwards. A distance is in metres along it, and may be negative or run past a lap.
#pragma once

#include "race/track/track.h"

#define COURSE_CURVATURE_SPAN 20.0 // metres over which `course_mean_curvature` averages

typedef enum { COURSE_CLOCKWISE, COURSE_ANTICLOCKWISE, COURSE_CROSSING } CourseDirection;

typedef struct {
    Vec2 position;
    double heading;
    double width;     // metres, from edge to edge
    double curvature; // one over the radius; positive turns right
    double parameter; // of the track's curve, as in `Track.start`
    bool too_tight;   // for its width: the inner edge folds over itself
} CoursePoint;

typedef struct CourseTree CourseTree;

typedef struct {
    CoursePoint *points; // a list; the last leads back to the first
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

// Takes any track of three or more finite vertices, raceable or not, and quickly enough to call
// on every frame of a drag.
Course course_new(const Track *track);

// The same, except that a start on a corner too tight for its width, where no line could lie square
// across the road, is moved back to the straight before it.
Course course_for_racing(const Track *track);

void course_free(Course *course);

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
