// Small pictures made of strokes, for signs in the street and for maps.
#pragma once

#include "core/geometry.h"

#define ICON_MAX_STROKES 9
#define ICON_MAX_POINTS 13

// A line with round ends and corners, so that one point makes a dot. An icon fits a circle of
// radius 1, with z downwards.
typedef struct {
    double width;
    int count; // 0 after an icon's last
    Vec2 points[ICON_MAX_POINTS];
    bool is_filled; // it is then closed, and must be convex
    // With a radius, it is an arc about its one point, in turns clockwise from the top.
    double radius, from, to;
} IconStroke;

typedef struct {
    IconStroke strokes[ICON_MAX_STROKES + 1];
} Icon;

// The same stroke, with any arc turned into points.
IconStroke icon_stroke_points(const IconStroke *stroke);

extern const Icon ICON_FLAG, ICON_LOOP, ICON_WAYPOINTS, ICON_SIREN, ICON_BUNNY, ICON_RAMP,
    ICON_GAUGE, ICON_CARROT, ICON_HOUSE, ICON_PADLOCK;
