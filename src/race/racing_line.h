// The straightest way round a course that keeps within a corridor.
#pragma once

#include "race/course.h"

// The offsets, in metres to the right of the centre line, between which a car's centre may be.
typedef struct {
    double left, right;
} Corridor;

// Takes a corridor for each point of the course, and fills in an offset for each.
void racing_line_find(const Course *course, const Corridor *corridors, double *offsets);
