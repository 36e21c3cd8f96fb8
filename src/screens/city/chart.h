// A window on the ground, turned any way, and the flat shapes that maps are made of. Shapes are
// cut to the window here, so that the renderer is given nothing that it would not show.
#pragma once

#include "ui/canvas/canvas.h"

#define CHART_SIDES 20 // of a round window

typedef struct {
    Painter painter;
    Vec2 centre;  // the ground in the middle of the window
    vec2s middle; // where that is painted
    Vec2 up;      // a unit on the ground
    double scale; // points to the metre
    Aabb view;    // holds all the ground that shows

    // The window, in points from its middle: each side's outward normal, and how far out it lies.
    struct {
        Vec2 normal;
        double distance;
    } sides[CHART_SIDES];
    int side_count;
    Vertex near_miss;
} Chart;

// A polygon just within the radius, in points: cover its edge with a rim.
Chart chart_round(const Painter *painter, vec2s middle, double radius, Pose pose, double scale);

// The whole picture, north up.
Chart chart_of_canvas(const Canvas *canvas);

// In points from the middle of the window, and in the picture.
Vec2 chart_offset(const Chart *chart, Vec2 position);
vec2s chart_point(const Chart *chart, Vec2 position);

// These three have hard edges, and cost a few triangles.
void chart_box(const Chart *chart, Aabb box, Colour colour);
void chart_oblong(const Chart *chart, Pose pose, double length, double width, Colour colour);
void chart_spot(const Chart *chart, Vec2 centre, double radius, Colour colour);

// With smooth edges, `width` points wide. Points that would make no difference are left out.
void chart_line(const Chart *chart, const Vec2 *points, ptrdiff_t count, double width,
                Colour colour);
