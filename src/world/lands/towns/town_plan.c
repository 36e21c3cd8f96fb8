#include "world/lands/towns/town_plan.h"

#include <glib.h>

#include "core/geometry/polyline.h"

#define CORNER 0.47 // the tangent of the least turn that makes one

// Metres.
#define BUCKET_SIZE 40.0
#define BUCKET_SLACK 3.0 // by which a node may move once its edges are listed
#define RESERVE_MARGIN 2.0
#define BRIDGE_APPROACH 170.0 // beyond each end of the strait, where the road is on a ramp
#define BRIDGE_MARGIN 28.0

static int bucket_along(const TownPlan *plan, double offset)
{
    return (int)clamp(offset / BUCKET_SIZE, 0, plan->bucket_side - 1);
}

// The first and last buckets along each axis.
static void bucket_range(const TownPlan *plan, Aabb box, Vec2i *first, Vec2i *last)
{
    Vec2 min = vec2_sub(box.min, plan->ground.corner), max = vec2_sub(box.max, plan->ground.corner);
    *first = (Vec2i){bucket_along(plan, min.x), bucket_along(plan, min.z)};
    *last = (Vec2i){bucket_along(plan, max.x), bucket_along(plan, max.z)};
}

static Aabb edge_bounds(const TownPlan *plan, int edge)
{
    const GraphEdge *ends = &plan->graph->edges[edge];
    return aabb_spanning(town_plan_node(plan, ends->from), town_plan_node(plan, ends->to));
}

static void list_edge(TownPlan *plan, int edge)
{
    Vec2i first, last;
    bucket_range(plan, aabb_grow(edge_bounds(plan, edge), BUCKET_SLACK), &first, &last);
    for (int z = first.z; z <= last.z; z++) {
        for (int x = first.x; x <= last.x; x++) {
            int *bucket = &plan->buckets[z * plan->bucket_side + x];
            arrput(plan->entries, ((EdgeEntry){edge, *bucket}));
            *bucket = (int)arrlen(plan->entries) - 1;
        }
    }
}

// Streets branch from nodes, so the roads that are there already need enough of them.
static void list_existing_roads(TownPlan *plan)
{
    RoadGraph *graph = plan->graph;
    Aabb near = aabb_around(plan->site->centre, plan->ground.side * GROUND_STEP / 2);
    graph_each_edge (edge, graph) {
        if (!aabb_touches(edge_bounds(plan, edge), near))
            continue;
        if (graph->edges[edge].structure == STRUCTURE_NONE &&
            graph_edge_length(graph, edge) > 1.5 * STREET_STEP &&
            town_plan_is_free(plan, graph_edge_point(graph, edge, 0.5), 0))
            graph_subdivide_edge(graph, edge, STREET_STEP);
        list_edge(plan, edge);
    }
}

static void find_long_bridge(TownPlan *plan)
{
    const Vec2 *shores = plan->region->strait.ends;
    Vec2 across = vec2_unit(vec2_sub(shores[1], shores[0]));
    double width = vec2_distance(shores[0], shores[1]), first = INFINITY, last = -INFINITY;
    graph_each_edge (edge, plan->graph) {
        for (int end = 0; end < 2 && plan->graph->edges[edge].structure == STRUCTURE_BRIDGE;
             end++) {
            Vec2 offset = vec2_sub(graph_edge_point(plan->graph, edge, end), shores[0]);
            double along = vec2_dot(offset, across);
            if (fabs(vec2_cross(across, offset)) < 1 && along > -BRIDGE_APPROACH &&
                along < width + BRIDGE_APPROACH) {
                first = fmin(first, along);
                last = fmax(last, along);
            }
        }
    }
    bool is_laid = first < last;
    plan->long_bridge[0] = vec2_add_scaled(shores[0], across, is_laid ? first : -BRIDGE_APPROACH);
    plan->long_bridge[1] =
        vec2_add_scaled(shores[0], across, is_laid ? last : width + BRIDGE_APPROACH);
}

static const TownScheme *choose_scheme(const TownKind *kind, const TownSite *site)
{
    int count = 1;
    while (count < MAX_SCHEMES && kind->schemes[count])
        count++;
    Random random = stream_at(site->seed, STREAM_TOWN, (Vec2i){0, 0});
    return kind->schemes[random_int(&random, 0, count - 1)];
}

TownPlan town_plan_new(const TownSpec *spec, LandRegion *region, const TownSite *site, int stage)
{
    TownPlan plan = {.spec = spec,
                     .kind = &spec->kinds[site->character],
                     .scheme = choose_scheme(&spec->kinds[site->character], site),
                     .site = site,
                     .region = region,
                     .graph = &region->graph,
                     .random = stream_at(site->seed, STREAM_STREETS, (Vec2i){stage, 0}),
                     .ground = town_ground_survey(region, site),
                     .centre = site->centre,
                     .extent = 1};
    plan.bucket_side = (int)(plan.ground.side * GROUND_STEP / BUCKET_SIZE) + 1;
    for (int i = 0; i < plan.bucket_side * plan.bucket_side; i++)
        arrput(plan.buckets, -1);
    if (region->strait.exists)
        find_long_bridge(&plan);
    list_existing_roads(&plan);
    return plan;
}

void town_plan_free(TownPlan *plan)
{
    town_ground_free(&plan->ground);
    arrfree(plan->districts);
    arrfree(plan->cell_districts);
    arrfree(plan->parks);
    arrfree(plan->buckets);
    arrfree(plan->entries);
    arrfree(plan->found);
}

int town_plan_add_edge(TownPlan *plan, int from, int to, const RoadProfile *profile)
{
    int edge = graph_add_edge(plan->graph, (GraphEdge){from, to, *profile});
    if (edge >= 0)
        list_edge(plan, edge);
    return edge;
}

int town_plan_split_edge(TownPlan *plan, int edge, Vec2 position)
{
    int node = graph_split_edge(plan->graph, edge, position);
    list_edge(plan, (int)arrlen(plan->graph->edges) - 1);
    return node;
}

void town_plan_mark_roads(TownPlan *plan)
{
    list_each (entry, plan->entries) {
        if (plan->graph->edges[entry->edge].from < 0)
            continue;
        for (int half = 0; half <= 2; half++) {
            Vec2 point = graph_edge_point(plan->graph, entry->edge, half / 2.0);
            plan->ground.has_road[town_ground_cell(&plan->ground, point)] = true;
        }
    }
}

void town_plan_spread(TownPlan *plan)
{
    double radius = plan->site->radius;
    town_plan_mark_roads(plan);
    town_ground_spread(&plan->ground, plan->site, plan->centre,
                       plan->kind->area * M_PI * radius * radius);
}

// ---- Searches

const int *town_plan_edges_in(TownPlan *plan, Aabb box)
{
    Vec2i first, last;
    bucket_range(plan, box, &first, &last);
    list_clear(plan->found);
    for (int z = first.z; z <= last.z; z++)
        for (int x = first.x; x <= last.x; x++)
            for (int at = plan->buckets[z * plan->bucket_side + x]; at >= 0;
                 at = plan->entries[at].next)
                if (plan->graph->edges[plan->entries[at].edge].from >= 0)
                    arrput(plan->found, plan->entries[at].edge);
    return plan->found;
}

RoadPoint town_plan_nearest_road(TownPlan *plan, Vec2 position, double reach)
{
    RoadPoint nearest = {.edge = -1};
    double least = reach * reach;
    const int *edges = town_plan_edges_in(plan, aabb_around(position, reach));
    list_each (edge, edges) {
        Vec2 from = town_plan_node(plan, plan->graph->edges[*edge].from);
        Vec2 to = town_plan_node(plan, plan->graph->edges[*edge].to);
        Vec2 point = vec2_lerp(from, to, segment_nearest(from, to, position));
        Vec2 offset = vec2_sub(point, position);
        if (vec2_dot(offset, offset) < least) {
            least = vec2_dot(offset, offset);
            nearest = (RoadPoint){*edge, point};
        }
    }
    nearest.distance = sqrt(least);
    return nearest;
}

RoadPoint town_plan_cast_ray(TownPlan *plan, Vec2 from, Vec2 direction, double reach)
{
    RoadPoint first = {.edge = -1, .distance = reach};
    Vec2 to = vec2_add_scaled(from, direction, reach);
    const int *edges = town_plan_edges_in(plan, aabb_spanning(from, to));
    list_each (edge, edges) {
        const GraphEdge *ends = &plan->graph->edges[*edge];
        double share;
        if (segments_cross(from, to, town_plan_node(plan, ends->from),
                           town_plan_node(plan, ends->to), &share) &&
            share * reach < first.distance)
            first = (RoadPoint){*edge, vec2_lerp(from, to, share), share * reach};
    }
    return first;
}

bool town_plan_is_corner(const TownPlan *plan, int node)
{
    const RoadGraph *graph = plan->graph;
    if (graph_degree(graph, node) != 2)
        return false;
    Vec2 arms[2];
    for (int i = 0; i < 2; i++)
        arms[i] = vec2_sub(
            town_plan_node(plan, graph_other_node(graph, graph->nodes[node].edges[i], node)),
            town_plan_node(plan, node));
    return fabs(vec2_cross(arms[0], arms[1])) > -CORNER * vec2_dot(arms[0], arms[1]);
}

bool town_plan_is_junction(const TownPlan *plan, int node)
{
    if (graph_degree(plan->graph, node) != 2)
        return true;
    const int *edges = plan->graph->nodes[node].edges;
    const RoadProfile *a = &plan->graph->edges[edges[0]].profile,
                      *b = &plan->graph->edges[edges[1]].profile;
    return a->kind != b->kind || a->width != b->width || town_plan_is_corner(plan, node);
}

GraphChain town_plan_follow(const TownPlan *plan, int node, int edge, double reach)
{
    GraphChain chain = {0};
    arrput(chain.nodes, node);
    for (;; edge = graph_other_edge(plan->graph, node, edge)) {
        node = graph_other_node(plan->graph, edge, node);
        arrput(chain.edges, edge);
        arrput(chain.nodes, node);
        chain.length += graph_edge_length(plan->graph, edge);
        if (chain.length >= reach || node == chain.nodes[0] || town_plan_is_junction(plan, node))
            return chain;
    }
}

bool town_plan_is_free(const TownPlan *plan, Vec2 position, double half_width)
{
    const LandRegion *region = plan->region;
    if (vec2_distance(position, plan->site->centre) > plan->site->radius - half_width ||
        aabb_distance(aabb_grow(region->bounds, -REGION_MARGIN - half_width), position) > 0)
        return false;
    list_each (reserve, region->reserves)
        if (convex_clip_segment(&reserve->outline, position, position, half_width + RESERVE_MARGIN)
                .enter == 0)
            return false;
    const Vec2 *bridge = plan->long_bridge;
    return !region->strait.exists ||
           vec2_distance(
               vec2_lerp(bridge[0], bridge[1], segment_nearest(bridge[0], bridge[1], position)),
               position) > half_width + BRIDGE_MARGIN;
}

bool town_plan_is_dry(const TownPlan *plan, Vec2 position, double reach)
{
    const Vec2 sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int rings = (int)(reach / (1.5 * STREET_STEP)) + 1;
    for (int ring = 1; ring <= rings; ring++)
        for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
            if (terrain_is_wet(land_region_terrain(
                    plan->region, vec2_add_scaled(position, sides[i], reach * ring / rings))))
                return false;
    return true;
}
