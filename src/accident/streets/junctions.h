// Finds where roads cross or meet.
#pragma once

#include "accident/streets/sampled_road.h"

// A road's passage through a junction.
typedef struct {
    int road;
    double distance; // abreast of the hub
} Visit;

typedef struct {
    Vec2 hub;
    Visit *visits; // a list of two or more
} Junction;

// Returns a list. A road that ends on another's tarmac, or just short of it, meets it.
Junction *junctions_find(const SampledRoad *roads);
void junctions_free(Junction *junctions);

// How far along each of two lines they cross, in lengths of its direction. They are not parallel.
static inline void lines_cross(Vec2 a, Vec2 along_a, Vec2 b, Vec2 along_b, double shares[2])
{
    Vec2 between = vec2_sub(b, a);
    shares[0] = vec2_cross(between, along_b) / vec2_cross(along_a, along_b);
    shares[1] = vec2_cross(between, along_a) / vec2_cross(along_a, along_b);
}
