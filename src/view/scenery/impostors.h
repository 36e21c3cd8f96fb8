// Cheap stand-ins for trees that are too far off for their models. They are meshed into a chunk,
// since a software renderer spends more on an instance than on a few triangles.
#pragma once

#include "view/scenery/chunk.h"

typedef struct {
    int most_trees;  // of those that are meshed together; a denser wood is thinned
    double widening; // of those that are left, at most
    int sides;       // of a crown, or 0 for a card that faces the eye
    double range;    // times that of trim, by which trees have sunk out of sight; 0 for never
} ImpostorSpec;

// The share of a list's trees that are left out.
double impostor_thinning(const Prop *props, const ImpostorSpec *spec);

// Its phase is random, so each level of detail keeps some of the last one's trees.
static inline bool impostor_is_thinned(const Prop *prop, double thinning)
{
    return prop->phase - floorf(prop->phase) < thinning && prop_is_tree(prop->part);
}

// Adds a list of trees to the chunk, as one building. `eye` is about where cards are seen from.
void impostors_add_trees(Chunk *chunk, const Prop *trees, const ImpostorSpec *spec, Vec2 eye);
