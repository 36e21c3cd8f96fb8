// The country roads that a region does not need, and that make it good to drive round.
#pragma once

#include "world/lands/roads/links.h"

// For a network that is all joined. `bridge_ends` are the long bridge's nodes, or -1: each is made
// to lead somewhere.
void loops_add(Linker *linker, const int bridge_ends[2], Random *random);
