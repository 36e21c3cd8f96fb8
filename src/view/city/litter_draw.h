// Cones, bins, crates and barrels, standing or in flight.
#pragma once

#include "city/litter.h"
#include "view/draw_context.h"
#include "view/visibility.h"

// Those that can be seen. `car` is where the player is, round whom they are kept.
void litter_draw(const DrawContext *context, const Litter *litter, const Horizon *horizon, Vec2 car,
                 double blend);
