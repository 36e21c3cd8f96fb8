// The level ground of each junction. It is measured here, and not from a JunctionArm, because a
// seed's heights may not depend on libm.
#pragma once

#include "world/model/tile.h"

#define LEAST_PLATEAU 4.0 // metres along each road

// Where a road leaves a junction.
typedef struct {
    int road, end;  // its index in the tile; 0 at its first point, and 1 at its last
    Vec2 direction; // away from the junction; unit length
} RoadExit;

// Returns a list that has a list for each of the tile's junctions, which must be sorted.
RoadExit **road_exits_new(const Tile *tile);
void road_exits_free(RoadExit **exits);

// Whether it runs through open country, and not between houses.
static inline bool road_is_rural(const Road *road)
{
    return road->kind != ROAD_STREET && road->kind != ROAD_AVENUE && road->kind != ROAD_SERVICE;
}

// Metres from the centre line to the back of its wider pavement, or of its shoulder.
static inline double road_outer_half_width(const Road *road)
{
    return road_half_width(road) + fmax(road->pavements[0], road->pavements[1]);
}

// Likewise from the middle of its turning circle, if it has a dead end.
static inline double road_outer_radius(const Road *road)
{
    return road_outer_half_width(road) + fmax(TURNING_RADIUS - road_half_width(road), 0);
}

static inline bool road_exits_are_in_line(const RoadExit *a, const RoadExit *b)
{
    return vec2_dot(a->direction, b->direction) < -M_SQRT1_2;
}

// Metres along one of a junction's roads that must be level: past the corners of the kerbs and
// pavements, any zebra, and any turning circle. `exits` is the junction's list.
double plateau_length(const Tile *tile, const Junction *junction, const RoadExit *exits,
                      const RoadExit *own);
