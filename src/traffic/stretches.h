// Where a car may stand. A stretch is a part of a lane that holds a car, and in which it is in the
// way of nobody but those behind it. All else has to be claimed: junctions, links, small
// roundabouts, single track, tight bends, and wherever two roads overlap.
#pragma once

#include "core/cache.h"
#include "traffic/lanes.h"

typedef struct {
    Lane lane;
    double begin, end; // metres along its road, the way that it is driven
    uint64_t key;      // equal only for the same stretch
    bool is_makeshift; // it only stands in for one, where a car has to start or stop
} Stretch;

// `(StretchCache){0}` is empty. Each serves one world.
typedef struct {
    Cache *roads;
} StretchCache;

void stretch_cache_free(StretchCache *cache);

// Finds a lane's first stretch that ends beyond so many metres along it. False if it has none.
bool stretch_find(StretchCache *cache, World *world, Lane lane, double beyond, Stretch *stretch);
