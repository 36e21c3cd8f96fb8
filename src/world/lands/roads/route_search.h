// Least-cost routes over a grid of a region's slopes and water, after Galin et al. (2010).
#pragma once

#include "world/lands/roads/roads.h"

#define PORT_LEAD 30.0 // metres for which a route runs straight out of a port

// A place where a new road may meet the network.
typedef struct {
    Vec2 position, direction; // the latter is a unit vector along the new road
    int node, edge;           // what it joins; the other is -1
    double cost;              // of choosing it
} Port;

// What is known of one point of the grid.
typedef struct {
    float height;    // metres, of the ground or the water
    float slope;     // of the ground, straight downhill
    float cost;      // of a level metre
    float clearance; // metres to the nearest road, reserve or margin, if that is near
    bool is_wet;     // a road here needs a bridge
    bool is_shore;   // a road here has a view of the sea
} RouteCell;

typedef struct RouteMap RouteMap;

typedef struct {
    double max_cost;
    bool follows_shore;
    bool stays_dry;  // it has no bridge
    bool is_gentle;  // it makes no hairpin in one move
    bool goes_ahead; // it never comes back level with its start
} RouteRule;

typedef struct {
    const Port *ends[2]; // among the starts and the goals
    Vec2 *points;        // a list, from one to the other; NULL if there is no route
} RoughRoute;

RouteMap *route_map_new(const RouteCosts *costs, const LandRegion *region);
RouteMap *route_map_copy(const RouteMap *map);
void route_map_free(RouteMap *map);

// Keeps later routes away from a line, from all of a graph's roads, or from a circle.
void route_map_block(RouteMap *map, Vec2 from, Vec2 to);
void route_map_block_roads(RouteMap *map, const RoadGraph *graph);
void route_map_block_circle(RouteMap *map, Vec2 centre, double radius);

// Points are numbered as those of a HeightGrid.
const RouteCell *route_map_cell(const RouteMap *map, int point);
Vec2 route_map_position(const RouteMap *map, int point);
const RouteCell *route_map_cell_near(const RouteMap *map, Vec2 position);

// Metres, by bilinear interpolation.
double route_map_height(const RouteMap *map, Vec2 position);

// That of its costs.
double route_map_sweep(const RouteMap *map);

// Whether a road could run there on dry land.
bool route_map_is_free(const RouteMap *map, Vec2 position);

// For each point, about the metres over land to the nearest road. Free it with `g_free`.
float *route_map_road_distances(const RouteMap *map, const RoadGraph *graph);

// `starts` and `goals` are lists.
RoughRoute route_map_search(RouteMap *map, const Port *starts, const Port *goals, RouteRule rule);

// For each point, what a road from one of a list of ports would cost; beyond `max_cost`, any more
// than that. Free it with `g_free`.
float *route_map_costs(RouteMap *map, const Port *ports, double max_cost);
