// Rows of buildings along the sides of a block.
#pragma once

#include "world/parcel.h"
#include "world/town.h"

void rows_build(Parcel *parcel, const Town *town, const Block *block);
