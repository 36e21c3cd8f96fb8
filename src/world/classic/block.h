// Everything on a town block: buildings or a park or a square, and the furniture of its pavement.
#pragma once

#include "world/classic/parcel.h"
#include "world/classic/town.h"

#define KERB_RADIUS (4 * METRE)
#define PARK_PATH_WIDTH (6 * METRE) // two paths cross at a park's centre

ParcelBuilder *block_furnish(const TownPlan *town, const Block *block);

// The side of the paved square in the middle of a block of lawns and paths, or else 0.
int block_court_width(const Block *block);
