// A seed's layout as JSON, for `warren map`.
#pragma once

#include <jansson.h>
#include <stdint.h>

#include "core/geometry.h"

// Everything that touches the square, whole and unclipped.
json_t *map_json(uint64_t seed, Vec2 centre, double radius);
