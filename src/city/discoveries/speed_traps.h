// Finds places for speed traps, at the ends of a town's fastest stretches.
#pragma once

#include "city/discoveries/discovery.h"

// The caller frees its run-up. False if this try found none.
bool speed_trap_find(DiscoverySearch *search, Discovery *trap);
