// Finds where decks have open edges, and so need parapets and walls.
#pragma once

#include "world/bridges/bridges.h"

// Appends the edges of one of a list of decks to a list.
void edges_add(const Deck *deck, const Deck *decks, DeckEdge **list);

// What a car meets of an edge that is fenced.
Solid edge_solid(const DeckEdge *edge);
