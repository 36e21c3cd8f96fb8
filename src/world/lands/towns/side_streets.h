// Fills a town's districts with evenly spaced streets: the streamlines of their patterns, after
// Chen et al. (2008) and Jobard and Lefer (1997).
#pragma once

#include "world/lands/towns/town_draft.h"

// Adds a street wherever one has room to branch off. `tightness` scales the districts' spacing.
void side_streets_grow(TownDraft *town, double tightness);

// Park paths, and alleys that cut across blocks.
void side_streets_add_short_cuts(TownDraft *town);
