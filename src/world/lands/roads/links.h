// Adds one country road at a time to a region's graph, which stays planar.
#pragma once

#include "world/lands/roads/route_search.h"

typedef struct {
    const RoadSpec *spec;
    LandRegion *region;
    RouteMap *map;
    int *places; // a list of the nodes that want a road: centres of towns, and reserves' entrances
    RoadProfile profile; // of the roads that it adds
    int unbranched[2];   // the first of a run of edges that may have no fork, and the one after it
} Linker;

// Returns a list of the ways in which a new road could meet the network: straight on from a dead
// end, in any direction from a place that has no road, or at a fork well away from any junction.
Port *links_find_ports(const Linker *linker);

// A node that is joined to the port.
int port_node(const RoadGraph *graph, const Port *port);

// Adds the cheapest road that can be built between the lists of ports, and may remove some from
// them. Returns its first edge, which the rest follow to the end of the graph's list; or -1.
int links_add(Linker *linker, Port **starts, Port **goals, RouteRule rule);

// Adds a road along a list of points, between the nodes at its ends. Returns as `links_add` does.
int links_add_line(Linker *linker, int from, int to, const Vec2 *points);

// Whether a short, straight road would keep out of reserves, water and the margin.
bool links_is_way_clear(const Linker *linker, Vec2 from, Vec2 to);

// Carries a dead end on in a short, straight line to a road that is too near for a route. False if
// there is none that it would meet squarely.
bool links_extend(Linker *linker, int node);

// The last resort: a straight road from the part of the graph that holds a node to the nearest
// other part. `parts` is from `graph_components`.
void links_add_straight(Linker *linker, const int *parts, int node);
