// The way that a driver takes round a roundabout.
#pragma once

#include "accident/streets/street_layout.h"

// Returns a list of the poses to pass through between two others. It is empty unless the first is
// on a roundabout or heading for it, and the second is further round it or heading away by
// another arm.
Pose *roundabout_route(const StreetLayout *layout, Pose from, Pose to);
