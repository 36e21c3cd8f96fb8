// The paint that a scene adds to its streets: arrows in the lanes of one-way roads, a triangle
// before each give-way line, and dashes where a slip road meets its carriageway.
#pragma once

#include "accident/scene/scene.h"
#include "world/model/tile.h"
#include "world/streets/street_plan.h"

// Returns a list of pieces that are white all over. `signs` is a list.
TarmacPiece *road_symbols_new(const Tile *graph, const SceneSign *signs);
