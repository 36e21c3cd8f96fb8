// The full map's picture of a seed: land and roads, with buildings close up and names further out.
// It has a world of its own, so that looking about drives nothing from the city's caches.
#pragma once

#include "screens/city/chart.h"
#include "world/world.h"

typedef struct Atlas Atlas;

Atlas *atlas_new(World *world);
void atlas_free(Atlas *atlas);

// In points to the metre. Any further out, a picture would hold more towns than a world keeps.
double atlas_least_scale(const Painter *painter);

void atlas_paint_ground(Atlas *atlas, const Chart *chart);
void atlas_paint_names(Atlas *atlas, const Chart *chart);
