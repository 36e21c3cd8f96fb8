// Where litter stands before anything has hit it.
#pragma once

#include "city/litter.h"

// Appends a block's pieces, which are always the same, and clear of its solids and of the road.
// `start` is the world's.
void litter_place(World *world, ParcelId block, Pose start, LitterPiece **pieces);
