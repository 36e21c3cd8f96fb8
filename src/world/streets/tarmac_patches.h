// Lays the patches of each road, and joins them at bends and junctions.
#pragma once

#include "world/streets/tarmac.h"

// Fills a tarmac that has only its roads and its area. A plain one cannot be searched, and only a
// kerbed one has edges.
void tarmac_lay(Tarmac *tarmac, StreetDetail detail);
