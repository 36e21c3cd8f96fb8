// Made-up rows of houses, along streets that were mapped without theirs.
#pragma once

#include "world/layout/site.h"

// Needs all the mapped buildings and zones, and the survey of neighbourhoods.
void infill_add_rows(Site *site, const Tile *roads);
