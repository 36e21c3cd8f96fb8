// A kerb, and the rounding of its corners.
#pragma once

#include "world/streets/tarmac.h"

#define CORNER_ANGLE radians(32) // the least turn that is rounded
#define KERBSTONE 0.32           // metres of paving behind a kerb that has no pavement

typedef struct {
    TarmacEdge edge;
    Vec2 outwards[2]; // at each end: a metre from the line of the edge, and shared with the next

    // On a rounded corner.
    double room; // metres behind it that a pavement may take; elsewhere infinite
    Vec2 hub;    // where a pavement that takes them all comes to a point
} KerbSegment;

typedef struct {
    KerbSegment *segments; // a list, with the tarmac on its right
    bool is_closed;
} Kerb;

static inline double edge_length(const TarmacEdge *edge)
{
    return vec2_distance(edge->from.position, edge->to.position);
}

static inline Vec2 edge_direction(const TarmacEdge *edge)
{
    return vec2_unit(vec2_sub(edge->to.position, edge->from.position));
}

static inline bool edge_is_raised(const Tarmac *tarmac, const TarmacEdge *edge)
{
    return tarmac_is_raised(tarmac, edge->road, edge->from);
}

static inline Vec2 left_of(Vec2 direction)
{
    return vec2_scale(vec2_right(direction), -1);
}

// Radians to the left, which is away from the tarmac.
static inline double turn_between(Vec2 before, Vec2 after)
{
    return atan2(vec2_cross(after, before), vec2_dot(before, after));
}

// Rounds each corner that points into the tarmac, which gains what is cut off.
void kerb_round_corners(Tarmac *tarmac, Kerb *kerb);
