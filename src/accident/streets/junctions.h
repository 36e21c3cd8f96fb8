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
