// Draws what a scene's crashes have left by the context's time: skid marks, smoke, sparks and
// debris.
#pragma once

#include "accident/playback.h"
#include "view/draw_context.h"

void wreckage_draw(const DrawContext *context, const Scene *scene, const Playback *playback);
