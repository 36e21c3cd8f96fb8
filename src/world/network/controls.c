#include "world/network/controls.h"

#include <glib.h>

#include "core/disjoint_sets.h"
#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/model/junction_shape.h"

// Metres.
static const struct {
    double signal, stop; // from one to its junction, at most
    double together;     // between junctions whose signals work as one
    double wave;         // that traffic covers in one phase
} CONTROL = {.signal = 35, .stop = 25, .together = 35, .wave = 200};

// Signals beside a driveway are for the street junction beyond it.
static bool can_take(const RoadGraph *graph, int node, JunctionControl control)
{
    int arms = 0;
    list_each (edge, graph->nodes[node].edges)
        arms += control == CONTROL_STOP || graph->edges[*edge].profile.kind != ROAD_SERVICE;
    return arms > 2;
}

void controls_move_to_junctions(RoadGraph *graph)
{
    GraphSearch search = {0};
    for (int node = 0; node < arrlen(graph->nodes); node++) {
        JunctionControl control = graph->nodes[node].control;
        if (control == CONTROL_NONE || can_take(graph, node, control))
            continue;
        graph_search(&search, graph, node, control == CONTROL_STOP ? CONTROL.stop : CONTROL.signal);
        int nearest = -1;
        list_each (near, search.reached)
            if (can_take(graph, *near, control) &&
                (nearest < 0 || search.distance[*near] < search.distance[nearest]))
                nearest = *near;
        if (nearest < 0 && graph_degree(graph, node) > 3)
            continue;
        graph->nodes[node].control = CONTROL_NONE;
        if (nearest >= 0 && graph->nodes[nearest].control != CONTROL_SIGNALS)
            graph->nodes[nearest].control = control;
    }
    graph_search_free(&search);
}

// Junctions that work as one.
typedef struct {
    JunctionControl control;
    bool flows_freely; // it is on a roundabout or a motorway
    double widest;     // metres: half of the road that gives the axis
    Vec2 axis, position;
} Cluster;

static void add_to_cluster(Cluster *cluster, const Junction *junction, const Road *roads)
{
    if (junction->control == CONTROL_SIGNALS || cluster->control == CONTROL_NONE)
        cluster->control = junction->control;
    list_each (arm, junction->arms) {
        const Road *road = &roads[arm->road.id.number];
        cluster->flows_freely |= road->roundabout || road->kind == ROAD_MOTORWAY;
        if (!arm->is_link && arm->half_width > cluster->widest) {
            cluster->widest = arm->half_width;
            cluster->axis = arm->direction;
            cluster->position = junction->position;
        }
    }
}

// Returns the sets of junctions that work as one. They must have their arms.
static int *find_clusters(const Junction *junctions, const Road *roads)
{
    int *sets = disjoint_sets_new((int)arrlen(junctions));
    list_each (road, roads) {
        const Junction *from = &junctions[road->from.number], *to = &junctions[road->to.number];
        if (junction_arm(from, (DirectedRoad){road->id})->is_link ||
            (from->control == CONTROL_SIGNALS && to->control == CONTROL_SIGNALS &&
             road->length < CONTROL.together))
            disjoint_sets_join(sets, road->from.number, road->to.number);
    }
    return sets;
}

void controls_coordinate(Junction *junctions, Road *roads)
{
    list_each (road, roads)
        road->length = polyline_length(road->points);
    junctions_shape(junctions, roads);
    int *sets = find_clusters(junctions, roads);
    Cluster *clusters = g_new0(Cluster, arrlenu(junctions) + 1);
    list_each (junction, junctions)
        add_to_cluster(&clusters[disjoint_sets_find(sets, junction->id.number)], junction, roads);
    list_each (junction, junctions) {
        const Cluster *cluster = &clusters[disjoint_sets_find(sets, junction->id.number)];
        junction->control = cluster->flows_freely ? CONTROL_NONE : cluster->control;
        if (junction->control == CONTROL_SIGNALS) {
            junction->signal_axis = cluster->axis;
            junction->signal_offset =
                (int)(fabs(vec2_dot(cluster->position, cluster->axis)) / CONTROL.wave);
        }
        arrfree(junction->arms);
    }
    arrfree(sets);
    g_free(clusters);
}
