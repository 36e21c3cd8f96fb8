// The ground of a block: kerb, slabs and lawns. `origin` is that of the mesh.
#pragma once

#include "draw/mesh.h"
#include "world/model/parcel.h"
#include "world/model/road.h"

// For SHADER_PAVING. From afar it is a plain polygon.
void pavement_add(Mesh *mesh, const Parcel *block, Vec2 origin, bool detailed);
