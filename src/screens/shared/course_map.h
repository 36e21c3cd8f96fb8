// A whole course in a small space, with north at the top.
#pragma once

#include "race/track/track_course.h"
#include "ui/paint/painter.h"

// Fitted to the area, with a bar across it at the start line.
void course_map_paint(const Painter *painter, ScreenRect area, const Course *course);

// Where a position falls on that map.
vec2s course_map_point(ScreenRect area, const Course *course, Vec2 position);
