// What stands in a place of its own: signals, lamps, street trees, and whatever was mapped.
#pragma once

#include "world/layout/site.h"

#define TREE_MAX_HEIGHT 15.0 // metres

// Needs all the buildings and zones.
void furniture_add(Site *site, const Tile *roads, const TownFeatures *features);

// Whether a thing would be clear of roads, water, buildings and the furniture so far.
bool furniture_fits(const Site *site, SolidKind kind, Vec2 position);
