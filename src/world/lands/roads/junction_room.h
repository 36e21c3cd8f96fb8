// The last changes to a region's plan, which give each junction ground to stand on.
#pragma once

#include "world/lands/region/region.h"

// Shortens dead ends whose turning circles would lie in water, or undermine another road. Moves any
// change of profile, which makes a junction, off the ends of bridges.
void junction_room_make(LandRegion *region);
