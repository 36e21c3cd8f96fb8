// What holds up raised roads and keeps cars on them, derived from the roads and the terrain.
#pragma once

#include "world/bridges/edges.h"
#include "world/bridges/piers.h"

// A lamp on a parapet.
typedef struct {
    Pose pose;   // facing the road
    double base; // metres
} BridgeLamp;

// All are lists. No deck's `road` is set.
typedef struct {
    Deck *decks;
    DeckEdge *edges;
    DeckEdge *barriers; // beside roads that lie on the terrain
    Supports supports;
    BridgeLamp *lamps;
} Bridges;

// Whatever has its middle in an area. Areas that tile the ground share nothing, and miss nothing.
Bridges bridges_derive(const WorldSource *source, const Tile *tile, Aabb area);
void bridges_free(Bridges *bridges);

// Appends the parapets, barriers, piers and lamps to a list.
void bridges_add_objects(const Bridges *bridges, WorldObject **list);

// A level prism that stands in for a deck, for a camera to keep out of.
Solid bridge_deck_solid(const Deck *deck);
