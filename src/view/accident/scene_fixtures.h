// What stands in a scene, as opposed to the trees and lamps that are only for looks.
#pragma once

#include "accident/scene/scene.h"
#include "view/scenery/chunk.h"

// A building or a post, filling its solid's box to its height.
void scene_add_solid(Chunk *chunk, Font *font, const Palette *palette, const Solid *solid);

// A light's prop is given `number`, for `SignalQuery` to know it by.
void scene_add_sign(Chunk *chunk, const SceneSign *sign, int number);
