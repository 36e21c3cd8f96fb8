// What the minimap and the full map both show, in the order in which they paint it.
#pragma once

#include "city/guide.h"
#include "screens/city/chart.h"

// The meadow and the towns' blocks. A depth above 1 makes them darker and richer.
void map_paint_land(const Chart *chart, World *world, double depth);

// Streets and country roads, widened by `extra` points.
void map_paint_roads(const Chart *chart, World *world, double extra, Colour colour);

// Its first `most` metres.
void map_paint_route(const Chart *chart, const Guide *guide, double most);

void map_paint_destination(const Painter *painter, vec2s point);

// An arrow, turned clockwise from the top of the picture.
void map_paint_player(const Painter *painter, vec2s point, double angle);

typedef struct {
    char text[24];
} DistanceText;

// "340 m" or "2.6 km".
DistanceText distance_text(double metres);
