// The paving between the buildings of a town centre.
#pragma once

#include "world/layout/site.h"

// Needs the buildings' uses and headings.
void paving_add(Site *site, const Tile *roads);
