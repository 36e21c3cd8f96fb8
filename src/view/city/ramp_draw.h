// Stunt ramps: steel, with chevrons up the deck and a flag at each corner of the lip.
#pragma once

#include "view/draw_context.h"
#include "view/visibility.h"
#include "world/world.h"

void ramps_draw(const DrawContext *context, World *world, const Horizon *horizon);
