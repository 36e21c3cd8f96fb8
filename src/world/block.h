// Everything on a town block: buildings or a park or a square, and the furniture of its pavement.
#pragma once

#include "world/parcel.h"
#include "world/town.h"

#define KERB_RADIUS (4 * METRE)
#define PARK_PATH_WIDTH (6 * METRE) // two paths cross at a park's centre

Parcel *block_furnish(const Town *town, const Block *block);

// Whether a spot is inside its kerb, which is round at the corners.
bool block_covers(const Block *block, Vec2i spot);

// The side of the paved square in the middle of a block of lawns and paths, or else 0.
int block_court_width(const Block *block);

// Whether a spot on the block is grass.
bool block_has_lawn_at(const Block *block, Vec2i spot);
