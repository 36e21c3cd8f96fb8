// A ghost car: a translucent vehicle that occludes nothing.
#pragma once

#include "view/vehicles/vehicle_draw.h"

// `strength` scales its opacity, which is faint at 1.
void ghost_draw(const DrawContext *context, const Vehicle *vehicle, double strength);

// One to race against. It fades as it comes between the eye and the player.
void ghost_draw_opponent(const DrawContext *context, const Car *ghost, VehicleKind kind,
                         Vec2 player);
