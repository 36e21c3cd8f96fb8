// Painting on a canvas. Only what is in view is drawn, and no finer than the eye can see, so the
// cost hardly depends on the zoom.
#pragma once

#include "ui/canvas.h"

// A cross-section of a strip.
typedef struct {
    Vec2 position;
    double width; // metres
    Colour colour;
} Rung;

// Covers the whole picture with ground, and a grid in powers of ten metres.
void canvas_paint_ground(const Canvas *canvas);

// The grid alone.
void canvas_paint_grid(const Canvas *canvas);

// From its left end, and no longer than `most` points.
void canvas_paint_scale_bar(const Canvas *canvas, vec2s from, double most);

// The width is in points.
void canvas_paint_line(const Canvas *canvas, Vec2 from, Vec2 to, double width, Colour colour);

// A smooth band whose width and colour blend from rung to rung, widened by `extra` points so that
// it shows at any zoom.
void canvas_paint_strip(const Canvas *canvas, const Rung *rungs, int count, bool closed,
                        double extra);

void paint_handle(const Painter *painter, vec2s point, HandleStyle style, bool hovered);
void paint_crosshair(const Painter *painter, vec2s point);
