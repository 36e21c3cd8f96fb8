// A seed's layout as a picture, for `warren map`. It needs no OpenGL.
#pragma once

#include "core/geometry.h"
#include "core/image.h"
#include "world/world.h"

// North is up, and `side` is in pixels.
Image map_picture(World *world, Vec2 centre, double radius, int side);
