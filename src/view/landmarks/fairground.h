// A big wheel, and the striped pavilions round it.
#pragma once

#include "view/draw_context.h"
#include "view/scenery/modeller.h"
#include "world/model/landmark.h"

// All that looks the same however far it has turned.
void big_wheel_build(const Modeller *modeller, const Landmark *wheel);

// A tinted model, which hangs from the origin.
void big_wheel_build_cabin(const Modeller *modeller);

// The spokes, the lights, and an instance of a cabin for each.
void big_wheel_animate(const DrawContext *context, const Landmark *wheel, const Mesh *mesh,
                       Span cabin);

void pavilion_build(const Modeller *modeller, const Landmark *pavilion);
