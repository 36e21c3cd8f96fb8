// Union-find over the numbers from 0, as a list that gives each its parent.
#pragma once

#include <stdbool.h>

#include "core/list.h"

// Returns a list in which each number is a set of its own.
static inline int *disjoint_sets_new(int count)
{
    int *sets = NULL;
    for (int i = 0; i < count; i++)
        arrput(sets, i);
    return sets;
}

// The lowest number in the same set.
static inline int disjoint_sets_find(int *sets, int item)
{
    while (sets[item] != item) {
        sets[item] = sets[sets[item]];
        item = sets[item];
    }
    return item;
}

// False if the two were in one set already.
static inline bool disjoint_sets_join(int *sets, int a, int b)
{
    a = disjoint_sets_find(sets, a);
    b = disjoint_sets_find(sets, b);
    sets[a > b ? a : b] = a > b ? b : a;
    return a != b;
}
