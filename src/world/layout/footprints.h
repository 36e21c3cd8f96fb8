// The outlines of buildings: tidied, parted from each other, and cut clear of the roads.
#pragma once

#include "world/layout/site.h"

// Adds the buildings that reach within the bounds, so that no two overlap.
void footprints_add(Site *site, const MappedBuilding *buildings);

// Trims each building that stands in a road, or makes an arch through it. It needs their heights,
// and may change them.
void footprints_clear_roads(Site *site);
