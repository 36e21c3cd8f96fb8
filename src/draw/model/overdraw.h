// Orders a model's triangles so that few pixels are shaded twice, from whichever side it is seen.
#pragma once

#include "draw/mesh.h"

// Runs of triangles that face outwards from furthest out come first, since they hide the most
// (Sander, Nehab and Barczak, 2007). A run keeps its order, and so its shared vertices.
void overdraw_reduce(Mesh *mesh, Span span);
