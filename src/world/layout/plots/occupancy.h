// The ground that is taken, as convex polygons on a grid, and the fitting of plots into what is
// left. It needs no finished tile and no trigonometry, so a seed may rely on it.
#pragma once

#include "core/geometry/polygon.h"
#include "world/model/road.h"

typedef enum { OCCUPANT_ROAD, OCCUPANT_PLOT } OccupantKind;

typedef struct {
    ConvexPolygon outline;
    Aabb box;
    OccupantKind kind;
} Occupant;

typedef struct Occupancy Occupancy;

// With the roads, their pavements and their turning circles. Searches are slow beyond the bounds.
Occupancy *occupancy_new(Aabb bounds, const Road *roads);
void occupancy_free(Occupancy *occupancy);

void occupancy_add(Occupancy *occupancy, const ConvexPolygon *outline, OccupantKind kind);

// Metres from a road's centre line to the edge of what it takes, on its right (0) or its left (1).
double occupancy_road_reach(const Road *road, int side);

// A list of those whose boxes touch another. It lasts until the next call of any of these.
const Occupant *const *occupancy_find(Occupancy *occupancy, Aabb box);

// What takes a point, or NULL.
const Occupant *occupancy_at(Occupancy *occupancy, Vec2 point);

// Whether a plot is so many metres from everything. At 0 it may touch.
bool occupancy_is_free(Occupancy *occupancy, const ConvexPolygon *plot, double margin);

// Cuts as little as it can off a plot to make it free, and keeps `anchor` in it. False if it
// cannot.
bool occupancy_trim(Occupancy *occupancy, ConvexPolygon *plot, Vec2 anchor, double margin);
