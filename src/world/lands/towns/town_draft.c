#include "world/lands/towns/town_draft.h"

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"

#define CORNER 0.47 // the tangent of the least turn that makes one

// Metres.
#define BUCKET_SIZE 40.0
#define BUCKET_SLACK 3.0 // by which a node may move once its edges are listed
#define ACCESS_REACH 30.0
#define EXACT_SHORE 70.0
#define NARROWEST_RIVER 11.0
#define RESERVE_MARGIN 2.0
#define BRIDGE_APPROACH 170.0 // beyond each end of the strait, where the road is on a ramp
#define BRIDGE_MARGIN 28.0

static int bucket_along(const TownDraft *town, double offset)
{
    return (int)clamp(offset / BUCKET_SIZE, 0, town->bucket_side - 1);
}

// The first and last buckets along each axis.
static void bucket_range(const TownDraft *town, Aabb box, Vec2i *first, Vec2i *last)
{
    Vec2 min = vec2_sub(box.min, town->ground.corner), max = vec2_sub(box.max, town->ground.corner);
    *first = (Vec2i){bucket_along(town, min.x), bucket_along(town, min.z)};
    *last = (Vec2i){bucket_along(town, max.x), bucket_along(town, max.z)};
}

static Aabb edge_bounds(const TownDraft *town, int edge)
{
    const GraphEdge *ends = &town->graph->edges[edge];
    return aabb_spanning(town_draft_node(town, ends->from), town_draft_node(town, ends->to));
}

static void list_edge(TownDraft *town, int edge)
{
    Vec2i first, last;
    bucket_range(town, aabb_grow(edge_bounds(town, edge), BUCKET_SLACK), &first, &last);
    for (int z = first.z; z <= last.z; z++) {
        for (int x = first.x; x <= last.x; x++) {
            int *bucket = &town->buckets[z * town->bucket_side + x];
            arrput(town->entries, ((EdgeEntry){edge, *bucket}));
            *bucket = (int)arrlen(town->entries) - 1;
        }
    }
}

// Streets branch from nodes, so the roads that are there already need enough of them.
static void list_existing_roads(TownDraft *town)
{
    RoadGraph *graph = town->graph;
    Aabb near = aabb_around(town->site->centre, town->ground.side * GROUND_STEP / 2);
    graph_each_edge (edge, graph) {
        if (!aabb_touches(edge_bounds(town, edge), near))
            continue;
        if (graph->edges[edge].structure == STRUCTURE_NONE &&
            graph_edge_length(graph, edge) > 1.5 * STREET_STEP &&
            town_draft_is_free(town, graph_edge_point(graph, edge, 0.5), 0))
            graph_subdivide_edge(graph, edge, STREET_STEP);
        list_edge(town, edge);
    }
}

static void find_long_bridge(TownDraft *town)
{
    const Vec2 *shores = town->region->strait.ends;
    Vec2 across = vec2_unit(vec2_sub(shores[1], shores[0]));
    double width = vec2_distance(shores[0], shores[1]), first = INFINITY, last = -INFINITY;
    graph_each_edge (edge, town->graph) {
        for (int end = 0; end < 2 && town->graph->edges[edge].structure == STRUCTURE_BRIDGE;
             end++) {
            Vec2 offset = vec2_sub(graph_edge_point(town->graph, edge, end), shores[0]);
            double along = vec2_dot(offset, across);
            if (fabs(vec2_cross(across, offset)) < 1 && along > -BRIDGE_APPROACH &&
                along < width + BRIDGE_APPROACH) {
                first = fmin(first, along);
                last = fmax(last, along);
            }
        }
    }
    bool is_laid = first < last;
    town->long_bridge[0] = vec2_add_scaled(shores[0], across, is_laid ? first : -BRIDGE_APPROACH);
    town->long_bridge[1] =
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

TownDraft town_draft_new(const TownSpec *spec, LandRegion *region, const TownSite *site, int stage)
{
    TownDraft town = {.spec = spec,
                      .kind = &spec->kinds[site->character],
                      .scheme = choose_scheme(&spec->kinds[site->character], site),
                      .site = site,
                      .region = region,
                      .graph = &region->graph,
                      .random = stream_at(site->seed, STREAM_STREETS, (Vec2i){stage, 0}),
                      .ground = town_ground_survey(region, site),
                      .centre = site->centre,
                      .extent = 1};
    if (town_spans_river(town.kind, site))
        town.centre = site->shore;
    town.bucket_side = (int)(town.ground.side * GROUND_STEP / BUCKET_SIZE) + 1;
    for (int i = 0; i < town.bucket_side * town.bucket_side; i++)
        arrput(town.buckets, -1);
    if (region->strait.exists)
        find_long_bridge(&town);
    list_existing_roads(&town);
    return town;
}

void town_draft_free(TownDraft *town)
{
    town_ground_free(&town->ground);
    arrfree(town->districts);
    arrfree(town->cell_districts);
    arrfree(town->parks);
    arrfree(town->bridges);
    arrfree(town->buckets);
    arrfree(town->entries);
    arrfree(town->found);
}

int town_draft_add_edge(TownDraft *town, int from, int to, const RoadProfile *profile)
{
    int edge = graph_add_edge(town->graph, (GraphEdge){from, to, *profile});
    if (edge >= 0)
        list_edge(town, edge);
    return edge;
}

int town_draft_split_edge(TownDraft *town, int edge, Vec2 position)
{
    int node = graph_split_edge(town->graph, edge, position);
    list_edge(town, (int)arrlen(town->graph->edges) - 1);
    return node;
}

void town_draft_mark_roads(TownDraft *town)
{
    list_each (entry, town->entries) {
        if (town->graph->edges[entry->edge].from < 0)
            continue;
        for (int half = 0; half <= 2; half++) {
            Vec2 point = graph_edge_point(town->graph, entry->edge, half / 2.0);
            town->ground.has_road[town_ground_cell(&town->ground, point)] = true;
        }
    }
}

void town_draft_spread(TownDraft *town)
{
    town_draft_mark_roads(town);
    town_ground_spread(&town->ground, town->site, town->kind, town->centre);
}

// ---- Searches

const int *town_draft_edges_in(TownDraft *town, Aabb box)
{
    Vec2i first, last;
    bucket_range(town, box, &first, &last);
    list_clear(town->found);
    for (int z = first.z; z <= last.z; z++)
        for (int x = first.x; x <= last.x; x++)
            for (int at = town->buckets[z * town->bucket_side + x]; at >= 0;
                 at = town->entries[at].next)
                if (town->graph->edges[town->entries[at].edge].from >= 0)
                    arrput(town->found, town->entries[at].edge);
    return town->found;
}

EdgeHit town_draft_nearest_road(TownDraft *town, Vec2 position, double reach)
{
    EdgeHit nearest = {.edge = -1};
    double least = reach * reach;
    const int *edges = town_draft_edges_in(town, aabb_around(position, reach));
    list_each (edge, edges) {
        Vec2 from = town_draft_node(town, town->graph->edges[*edge].from);
        Vec2 to = town_draft_node(town, town->graph->edges[*edge].to);
        Vec2 point = vec2_lerp(from, to, segment_nearest(from, to, position));
        Vec2 offset = vec2_sub(point, position);
        if (vec2_dot(offset, offset) < least) {
            least = vec2_dot(offset, offset);
            nearest = (EdgeHit){*edge, point};
        }
    }
    nearest.distance = sqrt(least);
    return nearest;
}

// Whether a segment crosses an edge that has not been removed, and how far along.
static bool crosses_edge(const TownDraft *town, int edge, Vec2 from, Vec2 to, double *share)
{
    const GraphEdge *ends = &town->graph->edges[edge];
    if (ends->from < 0)
        return false;
    Vec2 a = town_draft_node(town, ends->from), b = town_draft_node(town, ends->to),
         along = vec2_sub(to, from);
    // Nearly all lie to one side.
    return vec2_cross(along, vec2_sub(a, from)) * vec2_cross(along, vec2_sub(b, from)) <= 0 &&
           segments_cross(from, to, a, b, share);
}

bool town_draft_crosses_road(const TownDraft *town, Vec2 from, Vec2 to)
{
    Vec2i first, last;
    bucket_range(town, aabb_spanning(from, to), &first, &last);
    double share;
    for (int z = first.z; z <= last.z; z++)
        for (int x = first.x; x <= last.x; x++)
            for (int at = town->buckets[z * town->bucket_side + x]; at >= 0;
                 at = town->entries[at].next)
                if (crosses_edge(town, town->entries[at].edge, from, to, &share))
                    return true;
    return false;
}

EdgeHit town_draft_cast_ray(TownDraft *town, Vec2 from, Vec2 direction, double reach)
{
    EdgeHit first = {.edge = -1, .distance = reach};
    Vec2 to = vec2_add_scaled(from, direction, reach);
    const int *edges = town_draft_edges_in(town, aabb_spanning(from, to));
    double share;
    list_each (edge, edges)
        if (crosses_edge(town, *edge, from, to, &share) && share * reach < first.distance)
            first = (EdgeHit){*edge, vec2_lerp(from, to, share), share * reach};
    return first;
}

bool town_draft_is_corner(const TownDraft *town, int node)
{
    const RoadGraph *graph = town->graph;
    if (graph_degree(graph, node) != 2)
        return false;
    Vec2 arms[2];
    for (int i = 0; i < 2; i++)
        arms[i] = vec2_sub(
            town_draft_node(town, graph_other_node(graph, graph->nodes[node].edges[i], node)),
            town_draft_node(town, node));
    return fabs(vec2_cross(arms[0], arms[1])) > -CORNER * vec2_dot(arms[0], arms[1]);
}

bool town_draft_is_junction(const TownDraft *town, int node)
{
    if (graph_degree(town->graph, node) != 2)
        return true;
    const int *edges = town->graph->nodes[node].edges;
    const RoadProfile *a = &town->graph->edges[edges[0]].profile,
                      *b = &town->graph->edges[edges[1]].profile;
    return a->kind != b->kind || a->width != b->width || town_draft_is_corner(town, node);
}

GraphChain town_draft_follow(const TownDraft *town, int node, int edge, double reach)
{
    GraphChain chain = {0};
    arrput(chain.nodes, node);
    for (;; edge = graph_other_edge(town->graph, node, edge)) {
        node = graph_other_node(town->graph, edge, node);
        arrput(chain.edges, edge);
        arrput(chain.nodes, node);
        chain.length += graph_edge_length(town->graph, edge);
        if (chain.length >= reach || node == chain.nodes[0] || town_draft_is_junction(town, node))
            return chain;
    }
}

bool town_draft_is_free(const TownDraft *town, Vec2 position, double half_width)
{
    const LandRegion *region = town->region;
    if (vec2_distance(position, town->site->centre) > town->site->radius - half_width ||
        aabb_distance(aabb_grow(region->bounds, -REGION_MARGIN - half_width), position) > 0 ||
        motorway_clearance(&region->motorway, position) < half_width)
        return false;
    list_each (reserve, region->reserves)
        if (convex_clip_segment(&reserve->outline, position, position, half_width + RESERVE_MARGIN)
                .enter == 0)
            return false;
    const Vec2 *bridge = town->long_bridge;
    return !region->strait.exists ||
           vec2_distance(
               vec2_lerp(bridge[0], bridge[1], segment_nearest(bridge[0], bridge[1], position)),
               position) > half_width + BRIDGE_MARGIN;
}

bool town_draft_is_access(const TownDraft *town, int node)
{
    list_each (reserve, town->region->reserves)
        if (graph_degree(town->graph, node) == 1 &&
            vec2_distance(reserve->access, town_draft_node(town, node)) < ACCESS_REACH)
            return true;
    return false;
}

TerrainPoint town_draft_terrain(const TownDraft *town, Vec2 position)
{
    const LandRegion *region = town->region;
    if (town->ground.layers[LAYER_SHORE][town_ground_cell(&town->ground, position)] < EXACT_SHORE)
        return land_region_terrain(region, position);
    return waterways_apply(region->waterways, position, height_grid_at(region->grid, position));
}

bool town_draft_is_dry(const TownDraft *town, Vec2 position, double reach)
{
    int rings = (int)(reach / NARROWEST_RIVER) + 1;
    for (int ring = 1; ring <= rings; ring++) {
        // Each ring's samples fall between those of the last.
        Vec2 way = ring % 2 ? (Vec2){M_SQRT1_2, M_SQRT1_2} : (Vec2){1, 0};
        for (int i = 0; i < 4; i++, way = vec2_right(way))
            if (terrain_is_wet(
                    town_draft_terrain(town, vec2_add_scaled(position, way, reach * ring / rings))))
                return false;
    }
    return !terrain_is_wet(town_draft_terrain(town, position));
}

bool town_draft_is_ring(const TownDraft *town, int edge)
{
    return town->graph->edges[edge].profile.width == town->kind->ring->profile.width;
}

static bool has_ring_ahead(TownDraft *town, Vec2 position, Vec2 way)
{
    Vec2 beyond = vec2_add_scaled(position, way, town->site->radius);
    const int *edges = town_draft_edges_in(town, aabb_spanning(position, beyond));
    double share;
    list_each (edge, edges)
        if (town_draft_is_ring(town, *edge) &&
            segments_cross(position, beyond, graph_edge_point(town->graph, *edge, 0),
                           graph_edge_point(town->graph, *edge, 1), &share))
            return true;
    return false;
}

// It looks outwards twice, since one look may pass through a roundabout.
bool town_draft_is_in_ring(TownDraft *town, Vec2 position)
{
    const double aside = 0.07; // turns
    Vec2 out = vec2_unit(vec2_sub(position, town->centre));
    return town->kind->ring && town_spans_river(town->kind, town->site) &&
           (has_ring_ahead(town, position, vec2_turned(out, aside)) ||
            has_ring_ahead(town, position, vec2_turned(out, -aside)));
}
