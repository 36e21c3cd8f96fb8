// What maps show over the ground: the route, its destination, the player and the start.
#pragma once

#include "city/guide.h"
#include "ui/canvas/canvas.h"

// The next `max_length` metres of it.
void map_paint_route(const Canvas *canvas, const Guide *guide, double max_length);

void map_paint_destination(const Painter *painter, vec2s point);
void map_paint_start(const Painter *painter, vec2s point);

// An arrow, turned clockwise from the top of the picture.
void map_paint_player(const Painter *painter, vec2s point, double angle);

typedef struct {
    char text[24];
} DistanceText;

// "340 m" or "2.6 km".
DistanceText distance_text(double metres);
