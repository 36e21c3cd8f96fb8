// The made-up shops of each biome.
#pragma once

#include "view/buildings/site.h"
#include "world/model/building.h"

typedef struct {
    const char *name;
    Wares wares;
} Trade;

// By the site's number and the way that the wall faces.
Trade trade_choose(const BuildingSite *site, Wall wall);
