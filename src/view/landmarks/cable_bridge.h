// The towers, cables and girder of a long bridge. Its road and parapets come with its cells.
#pragma once

#include "view/scenery/modeller.h"
#include "world/model/tile.h"

// About the landmark's position, unturned and at its own height.
void cable_bridge_build(const Modeller *modeller, const Landmark *landmark,
                        const WorldSource *source, const Tile *tile);
