// Chooses where fixtures would like to stand along a course, the most important first.
#pragma once

#include "race/course.h"
#include "race/fixture.h"

// Returns a list. Some will be in each other's way, or too near another stretch of the road.
Fixture *furnishing_plan(const Course *course, uint64_t seed);

// The course's curvature, evened out over the length of a short bend.
double furnishing_bend(const Course *course, double distance);
