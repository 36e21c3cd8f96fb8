// A world's layout as JSON, for `warren map`.
#pragma once

#include <jansson.h>

#include "world/world.h"

// Everything that touches the square, whole and unclipped.
json_t *map_json(World *world, Vec2 centre, double radius);
