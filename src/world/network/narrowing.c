#include "world/network/narrowing.h"

#include "core/geometry/polyline.h"
#include "core/list.h"

// Metres.
static const struct {
    double step;     // between samples
    double median;   // the widest central reservation
    double pavement; // the narrowest
    double verge;    // between a wall and tarmac that has no pavement
    double gap;      // between the tarmac of two roads
} ROOM = {.step = 6, .median = 12, .pavement = 0.9, .verge = 0.2, .gap = 0.9};

#define TIGHT_SHARE 0.2 // of a road, along which a wall may still be too near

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
