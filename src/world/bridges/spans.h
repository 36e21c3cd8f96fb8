// Places along a bridge, and where the towers of one that hangs from cables stand.
#pragma once

#include "world/model/road.h"

// A cut across a road's deck.
typedef struct {
    Pose pose;         // at the middle of the deck, facing along the road
    double half_width; // metres
    double height;     // metres, of the road
} DeckSection;

// So many metres along a road.
DeckSection deck_section(const Road *road, double along);

// Metres along its road.
Interval span_extent(const Road *road, const BridgeSpan *span);

static inline bool bridge_has_cables(BridgeStyle style)
{
    return style == BRIDGE_SUSPENSION || style == BRIDGE_CABLE_STAYED;
}

// Metres. Each stands just outside the deck, on both sides.
#define TOWER_LEG ((Vec2){2.0, 2.9}) // half its width and its depth, up to the deck
#define ANCHORAGE ((Vec2){2.0, 5.0})

// Places are metres along its road.
typedef struct {
    Interval anchors; // where its outermost cables meet the deck
    double towers[2];
    int tower_count;
    double top; // metres: the height of its towers' heads
} CableBridge;

CableBridge cable_bridge_plan(const Road *road, const BridgeSpan *span);
