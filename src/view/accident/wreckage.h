// Draws what a scene's crashes and emergency stops have left by the context's time: skid marks,
// smoke, sparks and debris. A hit on a person or a rider throws nothing.
#pragma once

#include "accident/playback.h"
#include "view/draw_context.h"

void wreckage_draw(const DrawContext *context, const Scene *scene, const Playback *playback);
