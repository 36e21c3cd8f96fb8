// A painted tower with a lantern, and its turning beams.
#pragma once

#include "view/draw_context.h"
#include "view/scenery/modeller.h"
#include "world/model/landmark.h"

void lighthouse_build(const Modeller *modeller, const Landmark *lighthouse);
void lighthouse_animate(const DrawContext *context, const Landmark *lighthouse);
