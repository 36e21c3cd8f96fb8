// The way round a corner, between two places on roads that meet.
#pragma once

#include "accident/streets/street_layout.h"

// Returns a new list: the poses at which a turn from one to the other begins and ends. It is empty
// if the straight line between them stays on the road, or if no one turn joins them.
Pose *corner_route(const StreetLayout *layout, Pose from, Pose to);
