// Draws the flocks round the eye, as a few soft strokes for each bird.
#pragma once

#include "view/draw_context.h"
#include "view/visibility.h"
#include "world/world.h"

void birds_draw(const DrawContext *context, World *world, const Horizon *horizon);
