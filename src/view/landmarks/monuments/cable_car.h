// A cable car: its stations and masts, and the cables and cabins between them.
#pragma once

#include "view/draw_context.h"
#include "view/landmarks/monuments/designs.h"
#include "world/model/landmark.h"

void cable_station_build(const MonumentJob *job);
void cable_mast_build(const MonumentJob *job);

// From a station or a mast to the next. A cabin hangs from its origin.
void cable_car_animate(const DrawContext *context, const Landmark *support, const Mesh *mesh,
                       Span cabin);
