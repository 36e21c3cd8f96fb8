// A world's layout as JSON, for `warren map`.
#pragma once

#include <jansson.h>

#include "world/world.h"

// Which world it is: its seed, land and side. A real town's seed is null.
json_t *world_json(const World *world);

// Everything that touches the square, whole and unclipped, as one line. The caller frees it.
char *map_json(World *world, Vec2 centre, double radius);
