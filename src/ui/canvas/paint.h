// Painting grids, lines, strips and shapes on a canvas. Lines and strips are clipped to the view
// and simplified, so their cost hardly depends on the zoom. On a round canvas use only polylines,
// strips and hard-edged shapes, which are clipped to it.
#pragma once

#include "draw/brush.h"
#include "ui/canvas/canvas.h"

// A point on the centre line of a strip.
typedef struct {
    Vec2 position;
    double width; // metres
    Colour colour;
} StripPoint;

// In points.
typedef struct {
    double width;
    double overhang; // beyond each end
    Colour colour;
} LineStyle;

// Covers the whole canvas with one colour.
void canvas_clear(const Canvas *canvas, Colour colour);

// Covers the whole picture with ground, and a grid in powers of ten metres.
void canvas_paint_ground(const Canvas *canvas);

// The grid alone.
void canvas_paint_grid(const Canvas *canvas);

// From its left end, and no longer than `max` points.
void canvas_paint_scale_bar(const Canvas *canvas, vec2s from, double max);

// The width is in points.
void canvas_paint_line(const Canvas *canvas, Vec2 from, Vec2 to, double width, Colour colour);

// With mitred corners and square ends.
void canvas_paint_polyline(const Canvas *canvas, const Vec2 *points, int count, LineStyle style);

// A smooth band whose width and colour blend from point to point, widened by `extra` points so that
// it shows at any zoom.
void canvas_paint_strip(const Canvas *canvas, const StripPoint *points, int count, bool closed,
                        double extra);

// ---- Filled shapes. The caller culls those that are far from the view.

// Convex, with smooth edges. Its corners may run either way round.
void canvas_fill(const Canvas *canvas, const Vec2 *corners, int count, Colour colour);

// Triangles from a hub to a rim that runs clockwise round it. Only the rim is smooth.
void canvas_fill_fan(const Canvas *canvas, Vec2 hub, const Vec2 *rim, int count, Colour colour);

void canvas_fill_box(const Canvas *canvas, Aabb box, Colour colour);

// The radius is in metres.
void canvas_fill_disc(const Canvas *canvas, Vec2 centre, double radius, Colour colour);

// Convex, with hard edges: it takes fewer triangles, and translucent neighbours meet without a
// seam.
void canvas_fill_hard(const Canvas *canvas, const Vec2 *corners, int count, Colour colour);
void canvas_fill_hard_disc(const Canvas *canvas, Vec2 centre, double radius, Colour colour);

// With hard edges, and their corners on the ground. Those out of view are left out.
void canvas_fill_shaded(const Canvas *canvas, ShadedTriangles triangles);

static inline void canvas_fill_quad(const Canvas *canvas, const Vec2 corners[4], Colour colour)
{
    canvas_fill_hard(canvas, corners, 4, colour);
}

// The edge of a polygon, `width` points wide.
void canvas_outline(const Canvas *canvas, const Vec2 *corners, int count, double width,
                    Colour colour);
