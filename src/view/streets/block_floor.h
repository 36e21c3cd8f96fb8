// The ground of a block, within its pavement. `origin` is that of the mesh.
#pragma once

#include "draw/mesh.h"
#include "world/model/parcel.h"

// For SHADER_PAVING.
void block_floor_add(Mesh *mesh, const Parcel *block, Vec2 origin);

// From 0 to 1: how much its walls darken the back of its pavement.
double block_wall_shade(const Parcel *block);
