// Finds a town's jumps, among its ramps and the crests of its streets.
#pragma once

#include "city/discoveries/discovery.h"

// The caller frees its run-up. False if this try found none.
bool jump_find(DiscoverySearch *search, Discovery *jump);

// A carrot at the top of a jump's flight, with a copy of its run-up. False if the
// flight is so low that a car on the ground could take it.
bool jump_find_carrot(const Flight *flight, const Path *run_up, Discovery *carrot);
