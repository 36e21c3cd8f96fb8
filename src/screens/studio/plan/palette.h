// The colours that the plan's layers and the mirror share.
#pragma once

#include "accident/scene/scene.h"
#include "draw/colour.h"

#define PAVEMENT ((Colour){198, 196, 188, 255})
#define TARMAC ((Colour){80, 85, 98, 255})
#define POST ((Colour){52, 56, 68, 255})
#define WHITE_PAINT ((Colour){240, 240, 234, 255})
#define YELLOW_PAINT ((Colour){246, 200, 84, 255})
#define GROUND ((Colour){112, 158, 112, 255})

static const Colour PATCH_COLOURS[PATCH_KIND_COUNT] = {
    [PATCH_SLABS] = {172, 168, 160, 255}, [PATCH_BRICKS] = {210, 184, 154, 255},
    [PATCH_LAWN] = {118, 166, 112, 255},  [PATCH_TARMAC] = {128, 132, 140, 255},
    [PATCH_WATER] = {96, 160, 196, 255},
};

#define PLAN_SHADOW ((Colour){14, 20, 36, 70})
#define PLAN_SHADOW_DIRECTION ((Vec2){0.6, 0.8}) // unit length
