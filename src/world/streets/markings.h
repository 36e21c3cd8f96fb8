// Decides what is painted on each part of each road.
#pragma once

#include "world/streets/tarmac.h"

// Appends a piece to the plan for each patch that the area owns, or several if its paint changes.
void markings_paint(Tarmac *tarmac, bool keeps_left, StreetPlan *plan);
