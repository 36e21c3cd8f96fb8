// A static bounding volume hierarchy: finds which of many boxes touch another.
#pragma once

#include "core/geometry.h"

typedef struct {
    Aabb *nodes; // node n bounds nodes 2n and 2n + 1; the leaves start at `leaves`
    int *items;  // the index of the box in each leaf
    int count, leaves;
} AabbTree;

// Copies the list.
AabbTree aabb_tree_new(const Aabb *boxes);
void aabb_tree_free(AabbTree *tree);

// Replaces the list `found` with the indices of at most `limit` boxes that touch `box`.
void aabb_tree_query(const AabbTree *tree, Aabb box, int limit, int **found);
