// A track's centre line as it is driven: smoothed, then resampled at equal lengths from the start
// line onwards. A distance is in metres along it, and may be negative or run past a lap.
#pragma once

#include "race/track.h"

typedef enum { COURSE_CLOCKWISE, COURSE_ANTICLOCKWISE, COURSE_CROSSING } CourseDirection;

typedef struct {
    Vec2 position;
    double heading;
    double width;     // metres, from edge to edge
    double curvature; // one over the radius; positive turns right
    double place;     // on the control polygon, as `Track.start` counts
    bool too_tight;   // for its width: the inner edge folds over itself
} CoursePoint;

typedef struct CourseIndex CourseIndex;

typedef struct {
    CoursePoint *points; // a list; the last leads back to the first
    double spacing;      // metres from each to the next: about 2, and less on a small track
    double length;
    Aabb bounds; // of the road, edges included
    CourseIndex *index;
} Course;

// Where something is, seen from the centre line.
typedef struct {
    double distance;
    double offset; // metres to the right
    bool on_road;  // no further from the centre line than half the width there
} Station;

// Takes any track of three or more finite vertices, raceable or not, and quickly enough to call
// on every frame of a drag.
Course course_new(const Track *track);

// The same, except that a start on a corner too tight for its width, where no line could lie square
// across the road, is moved back to the straight before it.
Course course_for_racing(const Track *track);

void course_free(Course *course);

// Blends the points on either side.
CoursePoint course_at(const Course *course, double distance);

// Facing along the course, `offset` metres to the right of the centre line.
Pose course_pose(const Course *course, double distance, double offset);

// By the nearest segment anywhere, found through the index. The distance is within one lap.
Station course_nearest(const Course *course, Vec2 position);

// By the nearest segment within `reach` metres either way of a distance, so that progress never
// jumps where the course crosses itself. The result's distance is within that range too.
Station course_follow(const Course *course, Vec2 position, double distance, double reach);

// On any stretch of it, which at a crossing need not be the one with the nearest centre line.
bool course_is_road(const Course *course, Vec2 position);

// Metres from the nearest edge of any stretch; negative on the road. At most `limit`.
double course_clearance(const Course *course, Vec2 position, double limit);

CourseDirection course_direction(const Course *course);
const char *course_direction_name(CourseDirection direction);
