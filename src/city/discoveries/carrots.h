// Finds hiding places for golden carrots on the ground, off a town's roads.
#pragma once

#include "city/discoveries/discovery.h"

typedef enum {
    HIDE_ALLEY, // or a courtyard
    HIDE_PARK,
    HIDE_WATERSIDE,
    HIDE_HILL,
    HIDE_DEAD_END,
    HIDE_VERGE, // in plain sight, for a village that is all cliffs
} HidingPlace;

// Unless it `insists`, it settles for another kind of place where it sees none of the wanted one.
// The caller frees its run-up. False if this try found none.
bool carrot_find(DiscoverySearch *search, HidingPlace wanted, bool insists, Discovery *carrot);
