// Lakes, rivers and the sea.
#pragma once

#include "world/layout/site.h"

// Wide water that reaches the bounds runs on beyond them.
void water_add(Site *site, const TownFeatures *features);
