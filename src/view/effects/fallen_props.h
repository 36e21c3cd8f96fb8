// Draws the lamps, signals, signs and benches that have been snapped off, in flight or lying.
#pragma once

#include "view/scenery/scenery.h"

// Each takes its looks from the scenery, which no longer draws it.
void fallen_props_draw(const DrawContext *context, const Scenery *scenery);
