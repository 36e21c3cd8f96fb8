// What carries a bridge: piers, abutments, arches and the feet of towers.
#pragma once

#include "world/bridges/decks.h"
#include "world/bridges/spans.h"

typedef enum {
    PIER_BLADE,   // of concrete, under a girder
    PIER_MASONRY, // as wide as the deck: an abutment, or one between arches
    PIER_TOWER,   // a leg or an anchorage, which is drawn with the cables
} PierKind;

typedef struct {
    Pose pose;         // facing along the road
    double half_width; // metres, of its footprint
    double half_depth;
    double half_deck;    // metres: half the width of what it carries
    double height, base; // metres: of the underside, and of its foot
    PierKind kind;
} Pier;

#define ARCH_SECTIONS 9

// From the face of one pier to that of the next.
typedef struct {
    DeckSection sections[ARCH_SECTIONS];
    double soffits[ARCH_SECTIONS]; // metres: the height of its underside at each
} Arch;

// Both are lists.
typedef struct {
    Pier *piers;
    Arch *arches;
} Supports;

// Adds those of a road's bridges that have their middles in an area. `decks` are all that are near.
void supports_add(Supports *supports, const WorldSource *source, const Tile *tile, const Road *road,
                  const Deck *decks, Aabb area);

Solid pier_solid(const Pier *pier);

// The lowest that the ground is round a point, less a margin: where a pier's foot goes.
double pier_foot(const WorldSource *source, const Tile *tile, Vec2 position, double radius);
