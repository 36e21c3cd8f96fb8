// Meshes a quay or a pier: its paving or planks, what holds it up, and what lines its edges.
#pragma once

#include "view/scenery/modeller.h"
#include "world/model/landmark.h"

// About `origin`, at its own height. `platforms` is the list that it is in, and `paving` a mesh for
// SHADER_PAVING.
void platform_build(const Modeller *modeller, const Platform *platform, const Platform *platforms,
                    Vec2 origin, Mesh *paving);
