// Trees, flowers and street lamps round a scene. They are only for looks, so the trees keep well
// away from where the cars go, and hide nothing from any driver.
#pragma once

#include "accident/streets/street_layout.h"

#include "view/scenery/chunk.h"

typedef struct {
    const StreetLayout *layout;
    const Solid *solids; // a list
    Aabb action;
    const Palette *palette;
} Dressing;

Chunk *scene_dressing_new(const Dressing *dressing, Aabb area, bool flowers);
