// What towns are called.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "world/classic/grid.h"

// No two towns within six regions of each other share a name.
void town_name(uint64_t seed, Vec2i region, char *name, size_t size);
