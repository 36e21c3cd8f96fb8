// What stands beside a scene's streets: its own solids and signs, and decoration.
#pragma once

#include "accident/streets/street_layout.h"
#include "view/scenery/chunk.h"

// What decoration must keep clear of, and its colours.
typedef struct {
    const StreetLayout *layout;
    const Solid *solids; // a list
    Aabb action_bounds;  // where the cars go
    Aabb picture_bounds; // where nothing grows, since the picture shows what does
    const Palette *palette;
} DecorationDef;

// A building or a post, filling its solid to its height. `pieces` counts it and those after it that
// belong with it.
void scene_add_solid(Chunk *chunk, Font *font, const Palette *palette, const Solid *solid,
                     int pieces);

// A light's prop is given `number`, by which `SignalQuery` identifies it.
void scene_add_sign(Chunk *chunk, const SceneSign *sign, int number);

void scene_add_patch(Chunk *chunk, const GroundPatch *patch);

// Trees, street lamps and optional flowers for one area. They are not in the scene, so the trees
// keep well away from the cars, and hide nothing from any driver.
Chunk *scene_decoration_new(const DecorationDef *def, Aabb area, bool flowers);
