// Finds which of many boxes touch another, whatever their sizes.
#pragma once

#include "core/geometry.h"

typedef struct {
    Aabb *nodes; // node n is round nodes 2n and 2n + 1; the leaves start at `leaves`
    int *items;  // the box in each leaf
    int count, leaves;
} BoxTree;

// Copies the list.
BoxTree box_tree_new(const Aabb *boxes);
void box_tree_free(BoxTree *tree);

// Replaces the list `found` with the numbers of at most `most` boxes.
void box_tree_find(const BoxTree *tree, Aabb box, int most, int **found);
