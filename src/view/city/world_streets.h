// The tarmac of a tile of the world: its junctions, and the roads that it owns.
#pragma once

#include "view/streets/streets.h"
#include "world/world.h"

StreetMesh *world_streets_new(World *world, Vec2i coords);
