#include "world/network/narrowing.h"

#include <glib.h>

#include "core/disjoint_sets.h"
#include "core/geometry/polyline.h"
#include "core/list.h"

static const struct {
    double houses, streets; // metres within which they make a place urban
    int walls;              // fewer are only a farm
    double share;           // of a road that must be rural
    double length;          // metres of connected rural road
} COUNTRY = {.houses = 50, .streets = 70, .walls = 6, .share = 0.75, .length = 300};

// Metres.
static const struct {
    double step;     // between samples
    double median;   // the widest central reservation
    double pavement; // the narrowest
    double verge;    // between a wall and tarmac that has no pavement
    double gap;      // between the tarmac of two roads
} ROOM = {.step = 6, .median = 12, .pavement = 0.9, .verge = 0.2, .gap = 0.9};

// Metres.
static const struct {
    double reach;       // of the widest pavement and its parapet
    double least, most; // of drop: more than a kerb, and less than headroom
} OVERHANG = {.reach = 3, .least = 0.7, .most = 5.2};

#define PARAPET_ROOM 0.5 // metres beside a raised road
#define TIGHT_SHARE 0.2  // of a road, along which a wall may still be too near

// ---- Country

static bool is_urban(const RoadGraph *graph, const AabbTree *streets, Walls *walls, int edge,
                     int **hits)
{
    Vec2 middle = graph_edge_point(graph, edge, 0.5);
    aabb_tree_query(streets, aabb_around(middle, COUNTRY.streets), 1, hits);
    return arrlen(*hits) > 0 || graph->edges[edge].structure == STRUCTURE_BRIDGE ||
           walls_count(walls, middle, COUNTRY.houses, COUNTRY.walls) == COUNTRY.walls;
}

static bool is_rural(const RoadGraph *graph, const AabbTree *streets, Walls *walls,
                     const GraphChain *road, int **hits)
{
    if (!graph->edges[road->edges[0]].profile.may_be_country)
        return false;
    double rural = 0;
    list_each (edge, road->edges)
        if (!is_urban(graph, streets, walls, *edge, hits))
            rural += graph_edge_length(graph, *edge);
    return rural >= COUNTRY.share * road->length;
}

static void make_rural(RoadGraph *graph, const GraphChain *road)
{
    list_each (edge, road->edges) {
        RoadProfile *profile = &graph->edges[*edge].profile;
        profile->pavements[0] = profile->pavements[1] = 0;
        // Shoulders would spill over the other half of a dual carriageway, and suit no wide road.
        if (profile->lanes[0] == 1 && profile->lanes[1] == 1)
            profile->kind = ROAD_COUNTRY;
    }
}

void narrowing_find_country(RoadGraph *graph, Walls *walls)
{
    Aabb *boxes = NULL;
    graph_each_edge (edge, graph)
        if (graph->edges[edge].profile.kind == ROAD_STREET &&
            !graph->edges[edge].profile.may_be_country)
            arrput(boxes, aabb_around(graph_edge_point(graph, edge, 0.5), 0));
    AabbTree streets = aabb_tree_new(boxes);
    int *hits = NULL;
    GraphChain *roads = graph_roads(graph);
    // A short gap between houses is still in town, so rural roads count as connected sets.
    int *sets = disjoint_sets_new((int)arrlen(graph->nodes)), *rural = NULL;
    for (int i = 0; i < arrlen(roads); i++)
        if (is_rural(graph, &streets, walls, &roads[i], &hits)) {
            disjoint_sets_join(sets, roads[i].nodes[0], arrlast(roads[i].nodes));
            arrput(rural, i);
        }
    double *lengths = g_new0(double, arrlenu(sets) + 1);
    list_each (i, rural)
        lengths[disjoint_sets_find(sets, roads[*i].nodes[0])] += roads[*i].length;
    list_each (i, rural)
        if (lengths[disjoint_sets_find(sets, roads[*i].nodes[0])] >= COUNTRY.length)
            make_rural(graph, &roads[*i]);
    arrfree(rural);
    arrfree(sets);
    graph_chains_free(roads);
    aabb_tree_free(&streets);
    arrfree(boxes);
    arrfree(hits);
    g_free(lengths);
}

// ---- Narrowing

// What lies to one side of a road, as lists of metres from its centre line at each sample.
typedef struct {
    double *walls;
    double *roads;    // to the tarmac of one that runs beside it
    double *oncoming; // likewise, if the two make a dual carriageway
} Clearances;

typedef struct {
    RoadGraph *graph;
    Walls *walls;
    AabbTree tree;
    int *hits;
    Clearances sides[2];
} Narrower;

// The unit direction of a one-way edge's traffic, or zero.
static Vec2 flow(const RoadGraph *graph, int edge)
{
    const int *lanes = graph->edges[edge].profile.lanes;
    return vec2_scale(vec2_unit(graph_edge_vector(graph, edge)), (lanes[0] > 0) - (lanes[1] > 0));
}

// Metres from a centre line within which that of another road matters.
static double road_reach(const RoadProfile *profile)
{
    return profile->width +
           (profile_is_one_way(profile)
                ? ROOM.median
                : 2 * fmax(profile->pavements[0], profile->pavements[1]) + ROOM.gap);
}

// Among the edges in `hits`.
static void sample_side(Narrower *self, int edge, Vec2 position, int side)
{
    const RoadGraph *graph = self->graph;
    const RoadProfile *profile = &graph->edges[edge].profile;
    Vec2 along = vec2_unit(graph_edge_vector(graph, edge));
    Vec2 out = vec2_scale(vec2_right(along), side == 0 ? 1 : -1);
    double needed = profile->width / 2 + profile->pavements[side] + ROOM.verge;
    double wall = walls_distance(self->walls, position, out, needed);
    double reach = road_reach(profile);
    Vec2 end = vec2_add_scaled(position, out, reach);
    double road = INFINITY, oncoming = INFINITY, share;
    list_each (hit, self->hits) {
        const GraphEdge *other = &graph->edges[*hit];
        if (*hit == edge ||
            !segments_cross(position, end, graph->nodes[other->from].position,
                            graph->nodes[other->to].position, &share) ||
            fabs(vec2_dot(along, vec2_unit(graph_edge_vector(graph, *hit)))) < GRAPH_PARALLEL ||
            (other->profile.kind == ROAD_SERVICE && profile->kind != ROAD_SERVICE))
            continue;
        road = fmin(road, share * reach - other->profile.width / 2);
        if (vec2_dot(flow(graph, edge), flow(graph, *hit)) < 0)
            oncoming = fmin(oncoming, share * reach - other->profile.width / 2);
    }
    arrput(self->sides[side].walls, wall);
    arrput(self->sides[side].roads, road);
    arrput(self->sides[side].oncoming, oncoming);
}

static void sample_road(Narrower *self, const GraphChain *road)
{
    for (int side = 0; side < 2; side++) {
        list_clear(self->sides[side].walls);
        list_clear(self->sides[side].roads);
        list_clear(self->sides[side].oncoming);
    }
    double step = road->length / ceil(road->length / ROOM.step), next = step / 2;
    list_each (edge, road->edges) {
        double length = graph_edge_length(self->graph, *edge);
        Aabb box = aabb_spanning(graph_edge_point(self->graph, *edge, 0),
                                 graph_edge_point(self->graph, *edge, 1));
        if (next < length)
            aabb_tree_query(&self->tree,
                            aabb_grow(box, road_reach(&self->graph->edges[*edge].profile)),
                            GRAPH_MAX_NEIGHBOURS, &self->hits);
        while (next < length) {
            for (int side = 0; side < 2; side++)
                sample_side(self, *edge, graph_edge_point(self->graph, *edge, next / length), side);
            next += step;
        }
        next -= length;
    }
}

// The value that a share of a list is below. It sorts the list.
static double quantile(double *values, double share)
{
    list_sort(values, compare_doubles);
    return arrlen(values) > 0 ? values[(ptrdiff_t)(share * (double)arrlen(values))] : INFINITY;
}

static RoadProfile narrowed(RoadProfile profile, const Clearances sides[2])
{
    double walls[2], width = profile.width, least = profile_least_width(&profile);
    for (int side = 0; side < 2; side++) {
        walls[side] = quantile(sides[side].walls, TIGHT_SHARE);
        double road = quantile(sides[side].roads, 0.5);
        if (road < profile.width / 2 + profile.pavements[side] + ROOM.pavement ||
            isfinite(quantile(sides[side].oncoming, 0.5)))
            profile.pavements[side] = 0;
        double beside = profile.pavements[side] > 0 ? ROOM.pavement : ROOM.verge;
        // The other road gives up as much.
        width = fmin(width, fmin(2 * (walls[side] - beside), profile.width / 2 + road - ROOM.gap));
    }
    if (profile.kind == ROAD_SERVICE && fmin(walls[0], walls[1]) < least / 2 - 2 * ROOM.verge)
        least = fmin(least, SINGLE_TRACK_WIDTH);
    // Whole steps keep the pieces of one street alike.
    if (width < profile.width - 0.01 && !profile.roundabout)
        profile.width = fmin(profile.width, fmax(floor(2 * width) / 2, least));
    for (int side = 0; side < 2; side++) {
        double room = floor(4 * (walls[side] - profile.width / 2)) / 4;
        if (walls[side] < profile.width / 2 + profile.pavements[side])
            profile.pavements[side] = fmin(profile.pavements[side], fmax(room, ROOM.pavement));
    }
    return profile;
}

void narrowing_fit(RoadGraph *graph, Walls *walls)
{
    GraphChain *roads = graph_roads(graph);
    Narrower self = {.graph = graph, .walls = walls, .tree = graph_edge_tree(graph)};
    RoadProfile *profiles = NULL;
    list_each (road, roads) {
        sample_road(&self, road);
        arrput(profiles, narrowed(graph->edges[road->edges[0]].profile, self.sides));
    }
    for (ptrdiff_t i = 0; i < arrlen(profiles); i++)
        list_each (edge, roads[i].edges)
            graph->edges[*edge].profile = profiles[i];
    for (int side = 0; side < 2; side++) {
        arrfree(self.sides[side].walls);
        arrfree(self.sides[side].roads);
        arrfree(self.sides[side].oncoming);
    }
    arrfree(self.hits);
    aabb_tree_free(&self.tree);
    arrfree(profiles);
    graph_chains_free(roads);
}

void narrowing_clear_ramps(RoadGraph *graph)
{
    GraphChain *roads = graph_roads(graph);
    AabbTree edges = graph_edge_tree(graph);
    GraphOverlap *overlaps = graph_overlaps(graph, &edges, OVERHANG.reach, OVERHANG.least);
    aabb_tree_free(&edges);
    list_each (overlap, overlaps) {
        const GraphNode *node = &graph->nodes[overlap->node];
        const GraphEdge *below = &graph->edges[overlap->edge];
        RoadProfile *profile = &graph->edges[overlap->own].profile;
        Vec2 gap = vec2_sub(graph_edge_point(graph, overlap->edge, overlap->share), node->position);
        int side = vec2_cross(graph_edge_vector(graph, overlap->own), gap) < 0;
        double room = vec2_length(gap) - (profile->width + below->profile.width) / 2;
        double drop = node->height - graph->nodes[below->from].height;
        if (overlap->alignment >= GRAPH_PARALLEL && drop > OVERHANG.least && drop < OVERHANG.most &&
            room > 0 && room < profile->pavements[side] + PARAPET_ROOM)
            profile->pavements[side] = 0;
    }
    list_each (road, roads)
        for (int side = 0; side < 2; side++) {
            double least = INFINITY;
            list_each (edge, road->edges)
                least = fmin(least, graph->edges[*edge].profile.pavements[side]);
            list_each (edge, road->edges)
                graph->edges[*edge].profile.pavements[side] = least;
        }
    arrfree(overlaps);
    graph_chains_free(roads);
}
