// Cones, bins, crates and barrels, standing or in flight.
#pragma once

#include "city/litter.h"
#include "view/draw_context.h"
#include "view/visibility.h"

// Draws the pieces that can be seen. They shrink away at LITTER_RANGE from `car`, the player. If
// the context's time `is_past`, they are where they were then.
void litter_draw(const DrawContext *context, const Litter *litter, const Horizon *horizon, Vec2 car,
                 double blend, bool is_past);
