// What maps show over the ground: the route, its destination, the player and the start.
#pragma once

#include "city/guide.h"
#include "ui/canvas/canvas.h"
#include "view/icons.h"

// A bold line with a dark edge.
void map_paint_way(const Canvas *canvas, const Vec2 *points, int count, Colour colour);

// The next `max_length` metres of it.
void map_paint_route(const Canvas *canvas, const Guide *guide, double max_length);

void map_paint_destination(const Painter *painter, vec2s point);
void map_paint_start(const Painter *painter, vec2s point);

// An arrow, turned clockwise from the top of the picture.
void map_paint_player(const Painter *painter, vec2s point, double angle);

// `size` is points from its middle to its edge.
void map_paint_icon(const Painter *painter, vec2s point, double size, const Icon *icon,
                    Colour colour);

// Where a place is painted, or the point of a round canvas's rim that is towards it.
vec2s map_point_within_rim(const Canvas *canvas, Vec2 position);

typedef struct {
    char text[24];
} DistanceText;

// "340 m" or "2.6 km".
DistanceText distance_text(double metres);
