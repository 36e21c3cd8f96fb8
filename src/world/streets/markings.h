// Cuts the tarmac into pieces that each have one kind of paint.
#pragma once

#include "world/streets/tarmac.h"

// Appends a piece to the plan for each patch that the area owns, or several if its paint changes.
void markings_paint(Tarmac *tarmac, PaintCustoms customs, StreetPlan *plan);
