// Finds where decks have open edges, and so need parapets and walls.
#pragma once

#include "world/bridges/decks.h"

typedef enum {
    EDGE_PARAPET,    // open to the air
    EDGE_UNFENCED,   // likewise, but a parapet would stand in another road
    EDGE_ABUTMENT,   // the end of a ramp, under the bridge that leaves it
    EDGE_LOW_WALL,   // beside a road that lies on the terrain
    EDGE_GUARD_RAIL, // likewise
} EdgeKind;

// A straight stretch of a deck's edge. The deck is on its right.
typedef struct {
    EdgeKind kind;
    Vec2 ends[2];
    Vec2 inward[2];     // from each end to a metre inside the edge, along any mitre
    double heights[2];  // metres, of the deck
    double parapets[2]; // metres above that
    bool is_bridge;
    bool spans; // there is room beneath it
    BridgeStyle style;
} DeckEdge;

// Appends the edges of one of a list of decks to a list, and sets its `has_joint`.
void edges_add(Deck *deck, const Deck *decks, DeckEdge **list);

// Returns a new list, in which parapets that nearly meet share their ends, and so show no slit.
DeckEdge *edges_welded(const DeckEdge *edges);

// What a car meets of an edge that is fenced.
Solid edge_solid(const DeckEdge *edge);
