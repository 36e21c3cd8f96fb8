// A road graph under construction: straight edges between nodes, where most nodes are only bends.
// Nothing in this folder depends on trigonometry, hash order or sort ties, so a seed may rely on
// it.
#pragma once

#include "core/geometry/aabb_tree.h"
#include "core/list.h"
#include "world/model/road.h"

#define GRAPH_MAX_NEIGHBOURS 64 // edges that a search of an area returns, however crowded it is

#define GRAPH_PARALLEL 0.85 // the cosine of the greatest angle between roads that run side by side

#define SINGLE_TRACK_WIDTH 3.6 // metres: a two-way service road on which cars cannot pass

// A road's cross-section and rules. The fields mean what those of a Road do.
typedef struct {
    RoadKind kind;
    double width;
    int lanes[2];
    double pavements[2];
    double speed_limit;
    const char *name;
    bool roundabout;
    bool may_be_country; // it becomes a country road where no houses are near
} RoadProfile;

typedef enum { STRUCTURE_NONE, STRUCTURE_BRIDGE, STRUCTURE_TUNNEL } RoadStructure;

typedef struct {
    Vec2 position;
    double height;           // metres
    JunctionControl control; // at a bend, it is meant for the nearest junction
    int *edges;              // a list; empty if the node is no longer used
} GraphNode;

typedef struct {
    int from, to; // nodes, which differ; -1 once the edge is removed
    RoadProfile profile;
    RoadStructure structure;
    int layer; // where edges cross, the greater passes over
} GraphEdge;

// Nodes and edges keep their indices for good.
typedef struct {
    GraphNode *nodes;
    GraphEdge *edges;
} RoadGraph;

// A run of edges from one junction or dead end to the next, or a ring with neither.
typedef struct {
    int *nodes, *edges; // lists; edge i runs from node i to node i + 1
    double length;      // metres
} GraphChain;

// Distances along the roads from some nodes. It starts as zero, and can be used many times.
typedef struct {
    int *reached;          // a list of nodes
    double *distance;      // a list, of metres for each node; INFINITY if it was not reached
    const double *lengths; // of each edge, or NULL for their true lengths
    int *queue;
} GraphSearch;

// A node whose tarmac lies on, or near, the side of an edge that is not its own.
typedef struct {
    int node, own; // and the widest of its edges
    int edge;
    double share;     // of that edge, to its nearest point
    double room;      // metres between their tarmac; negative where it overlaps
    double alignment; // the cosine of the acute angle between the two edges
} GraphOverlap;

// Whether the node faces the outside of a bend, and not the side of an edge.
static inline bool overlap_is_at_bend(const GraphOverlap *overlap)
{
    return overlap->share == 0 || overlap->share == 1;
}

// Counts `index` through the edges that have not been removed, including any added meanwhile.
#define graph_each_edge(index, graph)                                                              \
    for (int index = graph_next_edge(graph, 0); index >= 0;                                        \
         index = graph_next_edge(graph, index + 1))

static inline bool profile_is_one_way(const RoadProfile *profile)
{
    return profile->lanes[0] == 0 || profile->lanes[1] == 0;
}

// Whether it is a motorway or one of its slip roads.
static inline bool profile_is_fast(const RoadProfile *profile)
{
    return profile->kind == ROAD_MOTORWAY || profile->kind == ROAD_SLIP;
}

// Metres from its centre line to the back of its wider pavement.
static inline double profile_outer_half_width(const RoadProfile *profile)
{
    return profile->width / 2 + fmax(profile->pavements[0], profile->pavements[1]);
}

bool profile_equal(const RoadProfile *a, const RoadProfile *b);

// The least width, in metres, on which its lanes can be driven.
double profile_least_width(const RoadProfile *profile);

// Metres. The lanes are centred on the road.
double profile_lane_width(const RoadProfile *profile);

void graph_free(RoadGraph *graph);

// Each returns the new index. An edge from a node to itself is not added, and gives -1.
int graph_add_node(RoadGraph *graph, Vec2 position);
int graph_add_edge(RoadGraph *graph, GraphEdge edge);

void graph_remove_edge(RoadGraph *graph, int edge);

// Swaps an edge's ends, and leaves the road as it was.
void graph_flip_edge(RoadGraph *graph, int edge);

// The edge then ends at the new node, which is returned. The rest of it becomes the last edge.
int graph_split_edge(RoadGraph *graph, int edge, Vec2 position);

// Splits an edge evenly into pieces of at most so many metres.
void graph_subdivide_edge(RoadGraph *graph, int edge, double longest);

// Moves the edges of `node` to `into`, and removes any between the two.
void graph_merge_nodes(RoadGraph *graph, int node, int into);

// The first edge from `edge` on that has not been removed, or -1.
int graph_next_edge(const RoadGraph *graph, int edge);

static inline int graph_degree(const RoadGraph *graph, int node)
{
    return (int)arrlen(graph->nodes[node].edges);
}

static inline int graph_other_node(const RoadGraph *graph, int edge, int node)
{
    return graph->edges[edge].from + graph->edges[edge].to - node;
}

// The other edge of a node that has two.
int graph_other_edge(const RoadGraph *graph, int node, int edge);

// From its start to its end.
static inline Vec2 graph_edge_vector(const RoadGraph *graph, int edge)
{
    return vec2_sub(graph->nodes[graph->edges[edge].to].position,
                    graph->nodes[graph->edges[edge].from].position);
}

double graph_edge_length(const RoadGraph *graph, int edge);

// So far along it, from 0 to 1.
Vec2 graph_edge_point(const RoadGraph *graph, int edge, double share);

// Metres from its centre line.
double graph_edge_distance(const RoadGraph *graph, int edge, Vec2 position);

// The nearest within so many metres, or -1. It tries them all.
int graph_nearest_edge(const RoadGraph *graph, Vec2 position, double reach);

// Metres: the width of the widest edge at a node apart from one, or 0.
double graph_widest_other(const RoadGraph *graph, int node, int except);

// The unit direction in which an edge leaves one of its nodes.
Vec2 graph_direction_from(const RoadGraph *graph, int edge, int node);

// Whether traffic may leave one of an edge's nodes along it.
bool graph_leads_from(const RoadGraph *graph, int edge, int node);

// Indexes the edges by their tarmac and pavements.
AabbTree graph_edge_tree(const RoadGraph *graph);

// Returns a list, which includes those with less than `margin` metres between their tarmac. It
// leaves out nodes that are lower than `least_height`. `edges` is the graph's edge tree.
GraphOverlap *graph_overlaps(const RoadGraph *graph, const AabbTree *edges, double margin,
                             double least_height);

// Each returns a list, and flips edges to run along their chains. A road is a chain that also ends
// wherever the profile changes, or it doubles back.
GraphChain *graph_chains(RoadGraph *graph);
GraphChain *graph_roads(RoadGraph *graph);
void graph_chain_free(GraphChain *chain);
void graph_chains_free(GraphChain *chains);

// Whether it runs from a junction to a dead end, and can go without leaving a hairpin there.
bool graph_is_spare_end(const RoadGraph *graph, const GraphChain *chain);

void graph_remove_chain(RoadGraph *graph, const GraphChain *chain);

// Returns a list of the positions of its nodes.
Vec2 *graph_chain_points(const RoadGraph *graph, const GraphChain *chain);

// Returns a list that gives each node the lowest node of its connected part. `lengths` becomes a
// list of the metres of road in each part, by that node.
int *graph_components(const RoadGraph *graph, double **lengths);

// Replaces the last result with the nodes within `reach` metres of one, in either direction of
// travel. In a very dense tangle it stops early.
void graph_search(GraphSearch *search, const RoadGraph *graph, int node, double reach);
void graph_search_free(GraphSearch *search);
