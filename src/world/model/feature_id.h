// How junctions, roads, parcels and towns are named.
#pragma once

#include <stdint.h>

#include "core/geometry.h"

// Stable for the life of a world, whichever tiles are loaded. Each kind of feature has its own
// numbers, which the source chooses.
typedef struct {
    Vec2i tile; // the one that owns the feature
    int number; // from 0, and below 2^24
} FeatureId;

// Orders by tile, west to east and then north to south, and by number within a tile.
static inline int feature_id_compare(FeatureId a, FeatureId b)
{
    return a.tile.x != b.tile.x   ? a.tile.x - b.tile.x
           : a.tile.z != b.tile.z ? a.tile.z - b.tile.z
                                  : a.number - b.number;
}

// The same for `qsort` and `bsearch`, on ids or on features, whose structs all start with their id.
static inline int feature_compare(const void *a, const void *b)
{
    return feature_id_compare(*(const FeatureId *)a, *(const FeatureId *)b);
}

// The feature with an id in a sorted list, or NULL. Needs core/list.h.
#define feature_find(list, id)                                                                     \
    ((list)                                                                                        \
         ? bsearch((const FeatureId[]){id}, list, arrlenu(list), sizeof *(list), feature_compare)  \
         : NULL)

static inline bool feature_id_equal(FeatureId a, FeatureId b)
{
    return feature_id_compare(a, b) == 0;
}

// Distinct for any two features of a kind that are within 30,000 tiles. The top 8 bits are zero.
static inline uint64_t feature_id_key(FeatureId id)
{
    return (uint64_t)(uint16_t)id.tile.x << 40 | (uint64_t)(uint16_t)id.tile.z << 24 |
           (uint64_t)id.number;
}
