// Fills a town that has roads with all else: buildings, land cover, lamps, trees and creatures.
#pragma once

#include "world/layout/features.h"
#include "world/model/tile.h"

typedef struct Layout Layout;

// Takes over the features. `roads` is a finished tile with all the town's roads, and is not kept.
Layout *layout_new(TownFeatures *features, const Tile *roads, LayoutOptions options);
void layout_free(Layout *layout);

// A source's `fill_tile` and `make_objects`. The cells reach up to 1900 m beyond the bounds.
void layout_add_parcels(const Layout *layout, Tile *tile);
WorldObject *layout_objects(const Layout *layout, const Parcel *parcel);
