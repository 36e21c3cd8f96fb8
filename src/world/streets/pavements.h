// Lays pavements. Each function appends to a list the pieces that the tarmac's area owns.
#pragma once

#include "world/streets/kerbs.h"

// Behind a kerb, and never on any tarmac.
void pavements_along(Tarmac *tarmac, const Kerb *kerb, PavementPiece **pieces);

// Where a graded road has no pavement, appends a bank of gravel that runs down into the terrain.
void verges_along(const Tarmac *tarmac, const Kerb *kerb, TarmacPiece **pieces);

// For a distant view: one piece under each length of road, which shows on both sides of it.
// Pavements no wider than so many metres are left out.
void pavements_under(const Tarmac *tarmac, double narrowest, PavementPiece **pieces);
