// A scene's buildings that have outlines, as those of a real town do.
#pragma once

#include "view/scenery/chunk.h"

// How many solids, from one of a list on, are the pieces of one building.
int scene_building_pieces(const Solid *solids, int first);

// Meshes those pieces as one. A scene keeps only outlines and heights, so the rest is guessed.
void scene_add_building(Chunk *chunk, BuildingSite *site, const Solid *pieces, int count);
