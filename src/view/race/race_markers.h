// What a race draws in light, and nothing can touch.
#pragma once

#include "view/draw_context.h"

// A car of glass, which fades as it comes between the eye and the player.
void marker_ghost(const DrawContext *context, Pose pose, Vec2 player);

// A glowing gate across a road of this width.
void marker_gate(const DrawContext *context, Pose pose, double width);
