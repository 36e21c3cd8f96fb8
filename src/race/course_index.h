// Finds the segments of a course near a position, through a binary tree of boxes round ever
// shorter stretches. Its size and speed depend on the number of points alone, not on how far
// they spread or how far away the position is. Segment n runs from point n to the next.
#pragma once

#include "race/course.h"

// Release it with g_free.
CourseIndex *course_index_new(const CoursePoint *points);

int course_index_nearest(const Course *course, Vec2 position);

// Metres from the nearest edge; negative on the road. At most `limit`.
double course_index_clearance(const Course *course, Vec2 position, double limit);

// Whether any two segments that are not neighbours meet.
bool course_index_crosses(const Course *course);
