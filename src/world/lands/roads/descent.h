// One side of a pass: a road that winds down a mountainside in switchbacks.
#pragma once

#include "world/lands/roads/route_search.h"

#define HAIRPIN_PIECES 12

// What is known of the mountain.
typedef struct {
    const PassSpec *spec;
    const RouteMap *map;
    const float *link_costs; // of a road to the network, for each point of the map
} Mountainside;

typedef struct {
    Vec2 *points;     // a list, from the summit to the foot; NULL if there is no way down
    int *hairpins;    // a list of the points at which they begin
    double roughness; // about the mean metres of cut and fill
} Descent;

// Leaves a summit in a direction, and ends where the network is within easy reach. It keeps clear
// of `other`, a list of points from the same summit, which may be empty.
Descent descent_trace(const Mountainside *mountain, Vec2 summit, Vec2 heading, const Vec2 *other,
                      Random *random);

void descent_free(Descent *descent);
