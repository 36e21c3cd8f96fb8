// A star fort: ramparts with bastions, a keep, and a flag.
#pragma once

#include "view/draw_context.h"
#include "view/scenery/modeller.h"
#include "world/world.h"

// The world gives the height of the ground at its gate.
void fort_build(const Modeller *modeller, const Landmark *fort, World *world);

// Adds its flag to a mesh in eye-relative space.
void fort_animate(const DrawContext *context, const Landmark *fort, Mesh *cloth);
