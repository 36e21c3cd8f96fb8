// A track as it is driven: smoothed, and sampled from the start line onwards.
#pragma once

#include "race/track/track.h"
#include "road/course.h"

// Takes any track of three or more finite vertices, raceable or not, and quickly enough to call
// on every frame of a drag.
Course course_new(const Track *track);

// The same, except that a start on a corner too tight for its width, where no line could lie square
// across the road, is moved back to the straight before it.
Course course_for_racing(const Track *track);
