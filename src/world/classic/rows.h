// Rows of buildings along the sides of a block.
#pragma once

#include "world/classic/parcel.h"
#include "world/classic/town.h"

void rows_build(ParcelBuilder *parcel, const TownPlan *town, const Block *block);
