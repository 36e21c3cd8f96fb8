#include "world/lands/roads/circuit.h"

#include <glib.h>

#include "core/geometry/rotation.h"

#define RAYS 96
#define SMOOTHING_ROUNDS 50
#define FREE_ROUNDS 6 // the last of those, which round off where it met its limits
#define SHRINKING 0.7 // of a ring that does not fit
#define AIMS 2        // to each side of straight on
#define AIM_STEP 0.05 // turns
#define OUTWARDS 0.09 // metres of climb that are worth going a metre further out

// Metres.
#define STEP 8.0
#define LEAST_RADIUS 20.0
#define MOST_RADIUS 200.0
#define SHORE_GAP 14.0 // from the centre line to ground that is too low
#define DRY_HEIGHT 1.5
#define RESERVE_GAP 4.0 // besides SHORE_GAP
#define ROAD_GAP 12.0   // likewise

typedef struct {
    const LandRegion *region;
    Vec2 start,
        ahead;  // the ring stays ahead of its start, and so clear of the road that leads to it
    int *edges; // a list of the other roads nearby
} CircuitSite;

static bool is_free(const CircuitSite *site, Vec2 position)
{
    const LandRegion *region = site->region;
    TerrainPoint ground = land_region_terrain(region, position);
    bool free = ground.height > ground.water + DRY_HEIGHT &&
                aabb_distance(aabb_grow(region->bounds, -REGION_MARGIN), position) == 0;
    free &= motorway_clearance(&region->motorway, position) > RESERVE_GAP;
    list_each (reserve, region->reserves)
        free &= polygon_distance(reserve->outline.corners, reserve->outline.count, position) >
                RESERVE_GAP;
    list_each (edge, site->edges)
        free &= graph_edge_distance(&region->graph, *edge, position) > ROAD_GAP;
    return free;
}

// Metres that a road could go.
static double free_run(const CircuitSite *site, Vec2 from, Vec2 direction, double most)
{
    double run = 0;
    while (run < most + SHORE_GAP && is_free(site, vec2_add_scaled(from, direction, run + STEP)))
        run += STEP;
    return fmin(run - SHORE_GAP, most);
}

// Within a limit, the radius at which the ground is nearest to a height.
static double best_radius(const CircuitSite *site, Vec2 centre, Vec2 direction, double limit,
                          double height)
{
    double best = limit, least = INFINITY;
    for (int step = 0; limit - step * STEP > fmax(limit / 2, LEAST_RADIUS); step++) {
        double radius = limit - step * STEP;
        double cost =
            fabs(land_region_terrain(site->region, vec2_add_scaled(centre, direction, radius))
                     .height -
                 height) -
            OUTWARDS * radius;
        best = cost < least ? radius : best;
        least = fmin(least, cost);
    }
    return best;
}

// The ring is a radius for each ray from its centre. The first ray points at its start. NULL if the
// centre is hemmed in.
static Vec2 *trace_ring(const CircuitSite *site, double radius)
{
    Vec2 centre = vec2_add_scaled(site->start, site->ahead, radius), rays[RAYS];
    double height = land_region_terrain(site->region, site->start).height, limits[RAYS],
           radii[RAYS];
    for (int i = 0; i < RAYS; i++) {
        rays[i] = vec2_turned(site->ahead, 0.5 + (double)i / RAYS);
        double back = fmax(-vec2_dot(rays[i], site->ahead), 0);
        limits[i] = free_run(site, centre, rays[i], radius / lerp(0.6, 1, back));
        if (limits[i] < LEAST_RADIUS)
            return NULL;
        radii[i] = best_radius(site, centre, rays[i], limits[i], height);
    }
    radii[0] = radius;
    for (int round = 0; round < SMOOTHING_ROUNDS; round++)
        for (int i = 1; i < RAYS; i++)
            radii[i] = fmin((radii[i - 1] + 2 * radii[i] + radii[(i + 1) % RAYS]) / 4,
                            limits[i] + (round + FREE_ROUNDS < SMOOTHING_ROUNDS ? 0 : INFINITY));
    Vec2 *points = NULL;
    for (int i = 0; i <= RAYS; i++)
        arrput(points, vec2_add_scaled(centre, rays[i % RAYS], radii[i % RAYS]));
    return points;
}

Vec2 *circuit_trace(const LandRegion *region, int node)
{
    const RoadGraph *graph = &region->graph;
    Vec2 onwards = vec2_scale(graph_direction_from(graph, graph->nodes[node].edges[0], node), -1);
    CircuitSite site = {region, graph->nodes[node].position};
    graph_each_edge (edge, graph)
        if (edge != graph->nodes[node].edges[0] &&
            graph_edge_distance(graph, edge, site.start) < 3 * MOST_RADIUS)
            arrput(site.edges, edge);
    double radius = 0;
    for (int aim = -AIMS; aim <= AIMS; aim++) {
        Vec2 ahead = vec2_turned(onwards, aim * AIM_STEP);
        double room = free_run(&site, site.start, ahead, 2 * MOST_RADIUS) / 2 - abs(aim);
        if (room > radius) {
            radius = room;
            site.ahead = ahead;
        }
    }
    Vec2 *points = NULL;
    while (!points && radius >= LEAST_RADIUS) {
        points = trace_ring(&site, radius);
        radius *= SHRINKING;
    }
    arrfree(site.edges);
    return points;
}
