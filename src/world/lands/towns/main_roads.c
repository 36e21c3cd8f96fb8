#include "world/lands/towns/main_roads.h"

#include <glib.h>

#include "core/geometry/rotation.h"
#include "world/lands/towns/districts.h"
#include "world/lands/towns/links.h"
#include "world/lands/towns/names.h"
#include "world/lands/towns/tracing.h"

// Metres.
#define SHORE_AHEAD 14.0  // at which the seafront reads the shore
#define SHORE_RETURN 55.0 // over which it gets back to its line
#define SEAFRONT_GAP 50.0 // between it and other roads
#define SHORTEST_SEAFRONT 120.0
#define COLLECTOR_GAP 85.0
#define SHORTEST_COLLECTOR 110.0
#define LONGEST_ACCESS 250.0 // of a road to a reserve that is a mere close
#define CENTRE_INLAND 190.0  // from the water, where a town has room
#define CENTRE_REACH 200.0   // from the site's centre

#define COLLECTOR_EXTENT 0.93 // remoteness
#define COLLECTOR_ASTRAY 0.45 // the cosine of the most that one turns from its bearing
#define COLLECTOR_THROUGH_CHANCE 90
#define LONGEST_ROAD 1.35 // radii of the site, each way from where it starts
#define SHORE_STEER 0.7   // the tangent of the most that the seafront turns to get back to its line
#define STRIP_BEARINGS 24 // that are tried
#define CONTOUR_PULL 0.14 // the grade at which a contour turns a collector half way to itself
#define IN_LINE 0.8       // the cosine of the most that a road turns and keeps its name

// In metres from the site's centre: of each metre too near the water, and of a grade of 1.
static const struct {
    double shore, slope;
} CENTRE_COST = {.shore = 2, .slope = 900};

// ---- The seafront

static Vec2 steer_along_shore(const TownDraft *town, const Trace *trace G_GNUC_UNUSED,
                              Vec2 position, Vec2 heading)
{
    Vec2 ahead = vec2_add_scaled(position, heading, SHORE_AHEAD);
    Vec2 inland = vec2_unit(town_ground_gradient(&town->ground, LAYER_SHORE, ahead));
    Vec2 along = vec2_scale(vec2_right(inland), vec2_cross(inland, heading) > 0 ? 1 : -1);
    double error = town->spec->seafront_offset - town_ground_at(&town->ground, LAYER_SHORE, ahead);
    return vec2_unit(
        vec2_add_scaled(along, inland, clamp(error / SHORE_RETURN, -SHORE_STEER, SHORE_STEER)));
}

// Both ways from a point on its line.
static void trace_seafront(TownDraft *town, Vec2 start)
{
    const StreetClass *street = town->kind->seafront;
    Vec2 inland = vec2_unit(town_ground_gradient(&town->ground, LAYER_SHORE, start));
    int node = graph_add_node(town->graph, start), first = (int)arrlen(town->graph->edges);
    Trace trace = {.street = street,
                   .steer = steer_along_shore,
                   .gap = SEAFRONT_GAP,
                   .length = INFINITY,
                   .extent = INFINITY};
    double length = 0;
    for (int side = 0; side < 2; side++) {
        const char *name = trace.profile.name;
        trace.profile = street->profile;
        trace.profile.name = name;
        trace.profile.pavements[side] = town->spec->promenade;
        trace.length = LONGEST_ROAD * town->site->radius;
        length += trace_street(town, &trace, node, vec2_scale(vec2_right(inland), side ? -1 : 1));
    }
    for (int edge = first; length < SHORTEST_SEAFRONT && edge < arrlen(town->graph->edges); edge++)
        if (town->graph->edges[edge].profile.name == trace.profile.name)
            graph_remove_edge(town->graph, edge);
}

// It starts again wherever there is low shore that it has not reached: beyond a cliff, say.
void main_roads_add_seafront(TownDraft *town)
{
    const TownGround *ground = &town->ground;
    Vec2 *tried = NULL;
    // A quay has another just over the water.
    double room = town_spans_river(town->kind, town->site) ? AVENUE_GAP : SHORTEST_SEAFRONT;
    list_each (cell, ground->outwards) {
        Vec2 here = town_ground_position(ground, *cell);
        double error = town->spec->seafront_offset - ground->layers[LAYER_SHORE][*cell];
        if (fabs(error) > GROUND_STEP / 2 || town_draft_remoteness(town, here) > COLLECTOR_EXTENT)
            continue;
        here = vec2_add_scaled(here, town_ground_gradient(ground, LAYER_SHORE, here), error);
        bool is_new = town_draft_is_free(town, here, STREET_STEP);
        list_each (other, tried)
            is_new &= vec2_distance(*other, here) > SHORTEST_SEAFRONT / 2;
        TerrainPoint terrain = land_region_terrain(town->region, here);
        if (is_new && terrain.height > terrain.water + 1 &&
            town_draft_nearest_road(town, here, room).edge < 0) {
            arrput(tried, here);
            trace_seafront(town, here);
        }
    }
    arrfree(tried);
}

// ---- Avenues

// False if there is nowhere.
static bool choose_centre(TownDraft *town, Vec2 *centre)
{
    const TownGround *ground = &town->ground;
    double least = INFINITY, inland = fmin(CENTRE_INLAND, town->site->radius / 3);
    list_each (cell, ground->outwards) {
        Vec2 here = town_ground_position(ground, *cell);
        double distance = vec2_distance(here, town->site->centre);
        if (distance > CENTRE_REACH)
            continue;
        double cost = distance +
                      CENTRE_COST.shore * fmax(inland - ground->layers[LAYER_SHORE][*cell], 0) +
                      CENTRE_COST.slope * vec2_length(town_draft_slope(town, here));
        if (cost < least && town_draft_is_free(town, here, AVENUE_GAP) &&
            town_draft_is_dry(town, here, AVENUE_GAP) &&
            town_draft_nearest_road(town, here, AVENUE_GAP).edge < 0) {
            least = cost;
            *centre = here;
        }
    }
    return least < INFINITY;
}

Trace main_roads_trace(const TownDraft *town, const StreetClass *street, Vec2 bearing)
{
    return (Trace){.street = street,
                   .profile = street->profile,
                   .steer = steer_by_bearing,
                   .bearing = bearing,
                   .gap = AVENUE_GAP,
                   .length = LONGEST_ROAD * town->site->radius,
                   .extent = 1};
}

void main_roads_add_fan(TownDraft *town, int node, Vec2 first, int count)
{
    for (int i = 0; i < count; i++) {
        double turns =
            (i + (i ? town->scheme->skew * random_real(&town->random, -1, 1) : 0)) / count;
        Trace trace = main_roads_trace(town, town->kind->avenue, vec2_turned(first, turns));
        trace_street(town, &trace, node, trace.bearing);
    }
}

// Metres from a point, over which nothing is in the Strip's way.
static double clear_run(TownDraft *town, Vec2 from, Vec2 way)
{
    const StreetClass *strip = town->kind->strip;
    for (double run = GROUND_STEP;; run += GROUND_STEP) {
        Vec2 here = vec2_add_scaled(from, way, run);
        if (!town_draft_is_free(town, here, 2 * profile_outer_half_width(&strip->profile)) ||
            vec2_length(town_draft_slope(town, here)) > strip->max_grade ||
            town_draft_nearest_road(town, here, AVENUE_GAP).edge >= 0)
            return run;
    }
}

// It takes the longest clear line through a node, and an avenue of the grid crosses it there.
static void add_strip(TownDraft *town, int node, Vec2 first)
{
    Vec2 centre = town_draft_node(town, node), axis = first;
    double most = 0;
    for (int i = 0; i < STRIP_BEARINGS; i++) {
        Vec2 way = vec2_turned(first, 0.5 * i / STRIP_BEARINGS);
        double score = clear_run(town, centre, way) * clear_run(town, centre, vec2_scale(way, -1));
        if (score > most) {
            most = score;
            axis = way;
        }
    }
    for (int is_cross = 0; is_cross < 2; is_cross++) {
        Trace trace =
            main_roads_trace(town, is_cross ? town->kind->avenue : town->kind->strip,
                             is_cross ? vec2_turned(axis, 0.25 + town->scheme->grid_turn) : axis);
        for (int side = 0; side < 2; side++, trace.bearing = vec2_scale(trace.bearing, -1))
            trace_street(town, &trace, node, trace.bearing);
    }
}

void main_roads_add_avenues(TownDraft *town)
{
    Vec2 centre = {0};
    if (!choose_centre(town, &centre))
        return;
    int node = graph_add_node(town->graph, centre);
    int count = (int)range_pick(town->scheme->avenues, &town->random);
    Vec2 first = vec2_from_turns(random_real(&town->random, 0, 1));
    if (town->site->is_coastal)
        first = vec2_unit(vec2_scale(town_ground_gradient(&town->ground, LAYER_SHORE, centre), -1));
    if (town->kind->strip)
        add_strip(town, node, first);
    else
        main_roads_add_fan(town, node, first, count);
}

// That of the widest road near the centre, and the nearest of those.
static Vec2 main_direction(TownDraft *town)
{
    Vec2 direction = {1, 0};
    double most = -INFINITY;
    const int *edges = town_draft_edges_in(town, aabb_around(town->centre, CENTRE_REACH));
    list_each (edge, edges) {
        double score = town->graph->edges[*edge].profile.width -
                       graph_edge_distance(town->graph, *edge, town->centre) / CENTRE_REACH;
        if (score > most) {
            most = score;
            direction = vec2_unit(graph_edge_vector(town->graph, *edge));
        }
    }
    return direction;
}

void main_roads_find_centre(TownDraft *town)
{
    int most = 2;
    const int *edges = town_draft_edges_in(town, aabb_around(town->site->centre, CENTRE_REACH));
    list_each (edge, edges) {
        const GraphEdge *first = &town->graph->edges[*edge];
        int arms = 0;
        list_each (arm, town->graph->nodes[first->from].edges)
            arms += town->graph->edges[*arm].profile.kind == ROAD_AVENUE;
        if (arms > most) {
            most = arms;
            town->centre = town_draft_node(town, first->from);
        }
    }
    town->axis = vec2_turned(main_direction(town), town->scheme->grid_turn);
}

// ---- Country roads

// The name of a road of the same kind that an edge runs on from, or NULL.
static const char *name_in_line(const RoadGraph *graph, const RoadProfile *own, int node, int edge)
{
    list_each (other, graph->nodes[node].edges) {
        const RoadProfile *profile = &graph->edges[*other].profile;
        if (profile->kind == own->kind &&
            vec2_dot(graph_direction_from(graph, *other, node),
                     graph_direction_from(graph, edge, node)) < -IN_LINE)
            return profile->name;
    }
    return NULL;
}

static bool is_long_bridge(const TownDraft *town, int edge)
{
    return town->graph->edges[edge].structure == STRUCTURE_BRIDGE &&
           !town_draft_is_free(town, graph_edge_point(town->graph, edge, 0.5), 0);
}

static bool is_in_town(const TownDraft *town, int edge)
{
    Vec2 middle = graph_edge_point(town->graph, edge, 0.5);
    return town->graph->edges[edge].profile.kind == ROAD_COUNTRY &&
           town_draft_remoteness(town, middle) <= 1 && town_draft_is_free(town, middle, 0);
}

static double chain_length(const RoadGraph *graph, const GraphChain *chain, int first, int end)
{
    double length = 0;
    for (int i = first; i < end; i++)
        length += graph_edge_length(graph, chain->edges[i]);
    return length;
}

// The edges from `first` up to `end`, and on to a junction that is near either.
static void adopt_stretch(TownDraft *town, const GraphChain *chain, int first, int end)
{
    RoadGraph *graph = town->graph;
    int count = (int)arrlen(chain->edges);
    first = chain_length(graph, chain, 0, first) < JUNCTION_SPACING ? 0 : first;
    end = chain_length(graph, chain, end, count) < JUNCTION_SPACING ? count : end;
    if (end - first < count && chain_length(graph, chain, first, end) < 2 * JUNCTION_SPACING)
        return;
    bool is_access = town_draft_is_access(town, chain->nodes[first]) ||
                     town_draft_is_access(town, chain->nodes[end]);
    const StreetClass *street =
        is_access && chain->length < LONGEST_ACCESS ? town->spec->close : town->kind->main_route;
    RoadProfile profile = street->profile;
    profile.name = name_in_line(graph, &profile, chain->nodes[first], chain->edges[first]);
    if (!profile.name)
        profile.name = name_in_line(graph, &profile, chain->nodes[end], chain->edges[end - 1]);
    if (!profile.name)
        profile.name = names_next_street(town, street);
    for (int i = first; i < end; i++)
        if (graph->edges[chain->edges[i]].profile.kind == ROAD_COUNTRY &&
            !is_long_bridge(town, chain->edges[i]))
            graph->edges[chain->edges[i]].profile = profile;
}

// From where it comes into town to where it leaves, for good or for a long way.
static void adopt_chain(TownDraft *town, const GraphChain *chain)
{
    int first = 0, end = 0;
    for (int i = 0; i < arrlen(chain->edges); i++) {
        if (!is_in_town(town, chain->edges[i]))
            continue;
        if (end == 0) {
            first = i;
        } else if (town->spec->longest_outing > 0 &&
                   chain_length(town->graph, chain, end, i) > town->spec->longest_outing) {
            adopt_stretch(town, chain, first, end);
            first = i;
        }
        end = i + 1;
    }
    if (end > 0)
        adopt_stretch(town, chain, first, end);
}

void main_roads_adopt_country_roads(TownDraft *town)
{
    GraphChain *chains = graph_chains(town->graph);
    list_each (chain, chains)
        adopt_chain(town, chain);
    graph_chains_free(chains);
}

// ---- Collectors

static Vec2 steer_round_centre(const TownDraft *town, const Trace *trace G_GNUC_UNUSED,
                               Vec2 position, Vec2 heading)
{
    Vec2 round = vec2_unit(vec2_right(vec2_sub(position, town->centre)));
    return vec2_scale(round, vec2_dot(round, heading) < 0 ? -1 : 1);
}

static Vec2 steer_along_contour(const TownDraft *town, const Trace *trace G_GNUC_UNUSED,
                                Vec2 position, Vec2 heading)
{
    Vec2 slope = town_draft_slope(town, vec2_add_scaled(position, heading, SHORE_AHEAD));
    Vec2 level = vec2_scale(vec2_right(slope), vec2_cross(slope, heading) < 0 ? -1 : 1);
    return vec2_unit(vec2_add_scaled(level, heading, CONTOUR_PULL));
}

static void try_collector(TownDraft *town, int node, Vec2 heading, double spacing)
{
    if (town->scheme->has_one_grid) {
        bool is_cross;
        heading = grid_direction(town->axis, heading, &is_cross);
    }
    Vec2 position = town_draft_node(town, node);
    const StreetClass *street = town->kind->collector;
    if (town_draft_remoteness(town, vec2_add_scaled(position, heading, spacing / 2)) >
            COLLECTOR_EXTENT ||
        !trace_has_room(town, position, heading, spacing) || !link_can_branch(town, node))
        return;
    Trace trace = {.street = street,
                   .profile = street->profile,
                   .steer = steer_by_bearing,
                   .bearing = heading,
                   .gap = COLLECTOR_GAP,
                   .length = LONGEST_ROAD * town->site->radius,
                   .shortest = SHORTEST_COLLECTOR,
                   .extent = COLLECTOR_EXTENT,
                   .astray = COLLECTOR_ASTRAY,
                   .through_chance = COLLECTOR_THROUGH_CHANCE};
    if (town->scheme->has_ring_roads &&
        vec2_dot(steer_round_centre(town, &trace, position, heading), heading) > IN_LINE) {
        trace.steer = steer_round_centre;
        trace.astray = -1;
        trace.length *= 2;
        trace.shortest /= 2;
    }
    if (town->scheme->has_contour_roads) {
        trace.steer = steer_along_contour;
        trace.astray = 0;
    }
    if (trace_street(town, &trace, node, heading) > 0 && link_can_branch(town, node)) {
        trace.bearing = vec2_scale(heading, -1);
        trace_street(town, &trace, node, trace.bearing);
    }
}

void main_roads_add_collectors(TownDraft *town)
{
    const RoadGraph *graph = town->graph;
    double spacing = town->kind->collector_spacing * sqrt(sqrt(town->scheme->district_size));
    for (int node = 0; node < arrlen(graph->nodes); node += 2) {
        if (graph_degree(graph, node) != 2 ||
            town_draft_remoteness(town, town_draft_node(town, node)) > COLLECTOR_EXTENT)
            continue;
        Vec2 right = vec2_right(graph_direction_from(graph, graph->nodes[node].edges[0], node));
        try_collector(town, node, right, spacing);
        try_collector(town, node, vec2_scale(right, -1), spacing);
    }
}
