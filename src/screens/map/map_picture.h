// A seed's layout as a picture, for `warren map`. It needs no OpenGL.
#pragma once

#include "core/geometry.h"
#include "core/image.h"
#include "world/world.h"

// North is up, and `side` is in pixels. With a title, it has a legend.
Image map_picture(World *world, const char *title, Vec2 centre, double radius, int side);
