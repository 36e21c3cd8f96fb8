// Tells the city's combo what the player did, and fills the boost meter from it.
#pragma once

#include "city/litter.h"

// Call after each `city_step` and `litter_step`. The autopilot earns nothing.
void stunts_step(City *city, const Litter *litter);
