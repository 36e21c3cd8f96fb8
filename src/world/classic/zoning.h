// Decides which cells of a town's grid are built on, what for, and which join into large blocks.
#pragma once

#include "core/random.h"
#include "world/classic/town.h"

// Fills `blocks` and `block_of_cell` in a town whose lines are laid.
void zoning_make_blocks(TownPlan *town, Random *random);
