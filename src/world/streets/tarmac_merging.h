// Simplifies tarmac for a distant view.
#pragma once

#include "world/streets/tarmac.h"

// Joins runs of nearly straight lengths, which must be the only patches so far. Only the area's own
// are merged, so they still meet its neighbours'. `detail` is less than STREETS_KERBED.
void tarmac_merge_lengths(Tarmac *tarmac, StreetDetail detail);
