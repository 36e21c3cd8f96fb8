// Roads and junctions, cut into convex slabs that reach to the outside of any parapet.
#pragma once

#include "world/model/tile.h"

#define PARAPET_WIDTH 0.45 // metres
#define DECK_MARGIN 0.8    // metres from tarmac that has no pavement to the edge of its deck
#define DECK_LENGTH 10.0   // metres, at most
#define DECK_MIDDLE 2      // the corner of a junction's deck that is at the junction

// A piece of a road's centre line.
typedef struct {
    Vec2 ends[2];
    double heights[2]; // metres
} DeckAxis;

typedef struct {
    ConvexPolygon outline;
    double heights[CONVEX_MAX_CORNERS]; // metres, at each corner
    Aabb bounds;
    DeckAxis axis;    // for a junction's, its outer edge
    const Road *road; // NULL for a junction's. It lasts as long as the tile
    bool is_junction;
    bool has_joint; // a side meets another deck, so the roads may leave any part of it bare
    bool guarded;   // it is raised or a bridge, so its open edges need parapets
    bool is_bridge; // so its parapets have their full height however low it is
    bool spans;     // there is room beneath it; otherwise it stands on walls
    BridgeStyle style;
} Deck;

// To the right at one of a road's points, and long enough to keep the road's width round a bend.
Vec2 deck_mitre(const Road *road, ptrdiff_t point);

// Returns a list of those that touch an area. It is empty if no road there is raised or a bridge.
Deck *decks_find(const Tile *tile, Aabb area);

// Metres high, at the nearest point of its axis.
double deck_height_at(const Deck *deck, Vec2 position);

// Metres from a road's centre line to the edge of its deck, on its right (0) or its left (1).
double deck_half_width(const Road *road, int side);

// Appends the convex outline of a raised junction's deck to a list.
void deck_outline_junction(const Tile *tile, const Junction *junction, Vec2 **list);
