// Cones, bins, crates and barrels, standing or in flight.
#pragma once

#include "city/litter.h"
#include "view/horizon.h"
#include "view/stage.h"

// Those that can be seen. `car` is where the player is, round whom they are kept.
void litter_draw(const Stage *stage, const Litter *litter, const Horizon *horizon, Vec2 car,
                 double blend);
