// A soft shadow for something small that moves, and so is on no ground map.
#pragma once

#include "draw/frame.h"

// Metres. It casts as an upright egg would.
typedef struct {
    Vec2 position;
    double ground; // its height
    double lift;   // of the thing's underside above that
    double radius, height;
} Caster;

void small_shadow_draw(Frame *frame, Caster caster);
