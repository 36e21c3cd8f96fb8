// Finds where roads cross or meet.
#pragma once

#include "accident/streets/sampled_road.h"

typedef struct {
    int road;
    double distance; // metres along it
} PointOnRoad;

typedef struct {
    Vec2 hub;            // its centre
    PointOnRoad *points; // a list of two or more: where each road passes the hub
} StreetJunction;

// Returns a list. A road that ends on another's tarmac, or just short of it, meets it.
StreetJunction *street_junctions_find(const SampledRoad *roads);
void street_junctions_free(StreetJunction *junctions);

// Where two lines cross, as a multiple of each one's direction. They must not be parallel.
static inline void lines_intersect(Vec2 a, Vec2 along_a, Vec2 b, Vec2 along_b, double fractions[2])
{
    Vec2 between = vec2_sub(b, a);
    fractions[0] = vec2_cross(between, along_b) / vec2_cross(along_a, along_b);
    fractions[1] = vec2_cross(between, along_a) / vec2_cross(along_a, along_b);
}
