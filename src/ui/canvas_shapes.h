// Filled shapes on a canvas. The caller leaves out those that are far from the view.
#pragma once

#include "ui/canvas.h"

// Convex, with smooth edges. Its corners may run either way round.
void canvas_fill(const Canvas *canvas, const Vec2 *corners, int count, Colour colour);

// Triangles from a hub to a rim that runs clockwise round it. Only the rim is smooth.
void canvas_fill_fan(const Canvas *canvas, Vec2 hub, const Vec2 *rim, int count, Colour colour);

// With hard edges, so that translucent neighbours meet without a seam.
void canvas_fill_tile(const Canvas *canvas, const Vec2 corners[4], Colour colour);

void canvas_fill_box(const Canvas *canvas, Aabb box, Colour colour);

// The radius is in metres.
void canvas_fill_disc(const Canvas *canvas, Vec2 centre, double radius, Colour colour);

// The edge of a polygon, `width` points wide.
void canvas_trace(const Canvas *canvas, const Vec2 *corners, int count, double width,
                  Colour colour);
