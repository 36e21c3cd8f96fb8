// Three surfaces are spread along the roads at limited grades: the least that clears every
// crossing, the most that leaves the roads beneath on the ground, and a gentle one. The gentle one
// is held between the other two, and then blurred to round its crests and dips.
#include "world/network/heights.h"

#include <glib.h>

#include "core/list.h"
#include "world/network/dead_ends.h"

// Metres.
static const struct {
    double clearance;  // from road to deck, of which blurring takes a little
    double highest;    // above this, crossings are lifting each other in a circle
    double abutment;   // at the end of a bridge that crosses no road
    double arch;       // and the most that its middle rises to
    double worthwhile; // a junction that would be lower stays on the ground
    double sunk;       // below which it is planned, since blurring lifts it
    double least;      // anything lower is on the ground
} HEIGHT = {.clearance = 5.9,
            .highest = 26,
            .abutment = 0.12,
            .arch = 4,
            .worthwhile = 1.3,
            .sunk = 0.2,
            .least = 0.004};

// Metres up for each metre along.
static const struct {
    double steepest, limit;       // as planned, and after blurring
    double hurried;               // to be down before an underpass or a dead end
    double service, street, fast; // where there is room
    double deck; // so that a viaduct does not sag between the roads that it crosses
    double arch;
    double extra; // that a ramp takes on, to be down before a junction
} GRADE = {.steepest = 0.2,
           .limit = 0.24,
           .hurried = 0.15,
           .service = 0.14,
           .street = 0.105,
           .fast = 0.055,
           .deck = 0.015,
           .arch = 0.04,
           .extra = 0.025};

// Metres along the roads.
static const struct {
    double edge, ramp;   // the longest edge within so far of a crossing
    double margin;       // of deck beyond each side of the road beneath
    double longest_span; // from a crossing, however shallow it is
    double level;        // beyond the side of a junction
    double easing;       // from there to a ramp's full grade
    double junction;     // across one
    double fork;         // within which roads on different layers are one surface, if they overlap
    double gore;         // and likewise, if only their decks touch
    double blur;
} ALONG = {.edge = 3,
           .ramp = 150,
           .margin = 2.5,
           .longest_span = 45,
           .level = 1,
           .easing = 7,
           .junction = 20,
           .fork = 90,
           .gore = 52,
           .blur = 11};

#define TOUCHING 1.6 // metres between the tarmac of two roads whose decks touch
#define STACKING_ROUNDS 8
#define MAX_ATTEMPTS 24 // at a surface, after which every crossing becomes a junction

// The nodes of a crossing at which each road overlaps the other.
typedef struct {
    RoadCrossing *crossing;
    int *upper, *lower; // lists
} Overpass;

enum { IS_UPPER = 1, IS_LOWER = 2 };

typedef struct {
    RoadGraph *graph;
    Overpass *overpasses; // a list
    unsigned char *roles; // for each node
    // Edges from this one on are ties, which hold overlapping tarmac at one height.
    int first_tie;
    double *runs; // a list, of the metres of each edge over which it may climb
    GraphSearch search;
    int fork_node;     // from which `is_fork` last searched
    double fork_reach; // and how many metres
} HeightSolver;

// Marks the edges within a distance, in metres, of the given edge.
static void mark_edges_near(const RoadGraph *graph, GraphSearch *search, int seed, double reach,
                            bool *near)
{
    graph_search(search, graph, graph->edges[seed].from, reach);
    list_each (node, search->reached)
        list_each (edge, graph->nodes[*node].edges)
            near[*edge] = true;
}

void heights_subdivide(RoadGraph *graph, const RoadCrossing *crossings)
{
    int count = (int)arrlen(graph->edges);
    bool *near = g_new0(bool, (size_t)count + 1);
    GraphSearch search = {0};
    list_each (crossing, crossings) {
        mark_edges_near(graph, &search, crossing->upper, ALONG.ramp, near);
        mark_edges_near(graph, &search, crossing->lower, ALONG.longest_span, near);
    }
    graph_each_edge (edge, graph)
        if (graph->edges[edge].structure == STRUCTURE_BRIDGE)
            mark_edges_near(graph, &search, edge, ALONG.longest_span, near);
    for (int edge = 0; edge < count; edge++)
        if (near[edge])
            graph_subdivide_edge(graph, edge, ALONG.edge);
    graph_search_free(&search);
    g_free(near);
}

// ---- What must be level, and what must be apart

// Returns a list of the nodes near a crossing, along `edge`, whose road overlaps that of `other`.
static int *overlapping_nodes(HeightSolver *self, Vec2 crossing, int edge, int other)
{
    const RoadGraph *graph = self->graph;
    Vec2 along = vec2_unit(graph_edge_vector(graph, edge));
    Vec2 across = vec2_unit(graph_edge_vector(graph, other));
    double extent =
        profile_outer_half_width(&graph->edges[other].profile) + ALONG.margin +
        profile_outer_half_width(&graph->edges[edge].profile) * fabs(vec2_dot(along, across));
    double reach = fmin(extent / fmax(fabs(vec2_cross(along, across)), 0.01), ALONG.longest_span);
    int *nodes = NULL, from = graph->edges[edge].from, to = graph->edges[edge].to;
    graph_search(&self->search, graph, from, reach + graph_edge_length(graph, edge));
    list_each (node, self->search.reached) {
        Vec2 offset = vec2_sub(graph->nodes[*node].position, crossing);
        if (*node == from || *node == to ||
            (vec2_length(offset) <= reach && fabs(vec2_cross(across, offset)) <= extent))
            arrput(nodes, *node);
    }
    return nodes;
}

static void find_overpasses(HeightSolver *self, RoadCrossing *crossings)
{
    list_each (crossing, crossings) {
        if (!crossing->separated)
            continue;
        Overpass overpass = {.crossing = crossing};
        overpass.upper =
            overlapping_nodes(self, crossing->position, crossing->upper, crossing->lower);
        overpass.lower =
            overlapping_nodes(self, crossing->position, crossing->lower, crossing->upper);
        list_each (node, overpass.upper)
            self->roles[*node] |= IS_UPPER;
        list_each (node, overpass.lower)
            self->roles[*node] |= IS_LOWER;
        arrput(self->overpasses, overpass);
    }
}

// A junction is level, and a ramp eases out of it.
static void shorten_runs_at(HeightSolver *self, int junction)
{
    const RoadGraph *graph = self->graph;
    const int *arms = graph->nodes[junction].edges;
    for (int i = 0; i < MIN(arrlen(arms), GRAPH_MAX_NEIGHBOURS); i++) {
        double level = arrlen(arms) == 1
                           ? DEAD_END_LEVEL
                           : graph_widest_other(graph, junction, arms[i]) / 2 + ALONG.level;
        double along = 0;
        for (int edge = arms[i], node = junction; along < level + ALONG.easing;) {
            double length = graph_edge_length(graph, edge);
            double share = smoothstep(level, level + ALONG.easing, along + length / 2);
            self->runs[edge] = fmin(self->runs[edge], length * share);
            along += length;
            node = graph_other_node(graph, edge, node);
            if (graph_degree(graph, node) != 2)
                break;
            edge = graph_other_edge(graph, node, edge);
        }
    }
}

// Whether its two roads join within so many metres of road.
static bool is_fork(HeightSolver *self, const GraphOverlap *overlap, double reach)
{
    // The overlaps of one node come together, and can share a search.
    if (!self->search.distance || self->fork_node != overlap->node || self->fork_reach < reach) {
        graph_search(&self->search, self->graph, overlap->node, reach);
        self->fork_node = overlap->node;
        self->fork_reach = reach;
    }
    return self->search.distance[self->graph->edges[overlap->edge].from] <= reach;
}

static bool should_tie(HeightSolver *self, const GraphOverlap *overlap)
{
    const GraphEdge *edge = &self->graph->edges[overlap->edge];
    int own = self->roles[overlap->node], other = self->roles[edge->from] | self->roles[edge->to];
    if (((own & IS_UPPER) && (other & IS_LOWER)) || ((own & IS_LOWER) && (other & IS_UPPER)))
        return false;
    if (overlap_is_at_bend(overlap))
        return false; // the edges on each side of a bend hold it
    if (overlap->room > 0)
        return is_fork(self, overlap, ALONG.gore);
    if (edge->layer == self->graph->edges[overlap->own].layer &&
        overlap->alignment >= GRAPH_PARALLEL && !((own ^ other) & IS_LOWER))
        return true;
    // Most are at a junction, which a short search finds far sooner.
    return is_fork(self, overlap, ALONG.junction) || is_fork(self, overlap, ALONG.fork);
}

static void find_runs_and_ties(HeightSolver *self, const AabbTree *edges)
{
    RoadGraph *graph = self->graph;
    for (int edge = 0; edge < self->first_tie; edge++)
        arrput(self->runs, graph->edges[edge].from < 0 ? 0 : graph_edge_length(graph, edge));
    for (int node = 0; self->runs && node < arrlen(graph->nodes); node++)
        if (graph_degree(graph, node) > 2 || dead_end_has_circle(graph, node))
            shorten_runs_at(self, node);
    GraphOverlap *overlaps = graph_overlaps(graph, edges, TOUCHING, 0), *tied = NULL;
    list_each (overlap, overlaps)
        if (should_tie(self, overlap))
            arrput(tied, *overlap);
    list_each (overlap, tied)
        for (int end = 0; self->runs && end < 2; end++) {
            GraphEdge tie = graph->edges[overlap->edge];
            tie.to = end ? tie.to : tie.from;
            tie.from = overlap->node;
            graph_add_edge(graph, tie);
            double run = self->runs[overlap->edge] * (end ? 1 - overlap->share : overlap->share);
            arrput(self->runs, run);
        }
    arrfree(overlaps);
    arrfree(tied);
}

// ---- Surfaces

static double *surface_new(const HeightSolver *self, double height)
{
    double *surface = NULL;
    for (ptrdiff_t i = 0; i < arrlen(self->graph->nodes); i++)
        arrput(surface, height);
    return surface;
}

static double gentle_grade(const GraphEdge *edge)
{
    if (edge->structure == STRUCTURE_BRIDGE)
        return GRADE.deck;
    if (edge->profile.kind == ROAD_SERVICE)
        return GRADE.service;
    return profile_is_fast(&edge->profile) ? GRADE.fast : GRADE.street;
}

// Raises a surface until it nowhere falls faster than a grade, or than the gentle one if that is 0.
// With `sign` -1, it lowers the surface until it nowhere climbs faster.
static void spread(const HeightSolver *self, double *surface, double grade, double sign)
{
    const RoadGraph *graph = self->graph;
    int count = (int)arrlen(surface), waiting = 0;
    int *queue = g_new(int, (size_t)count + 1);
    bool *queued = g_new(bool, (size_t)count + 1);
    // Most of a town is at the base level, from which nothing spreads.
    double base = INFINITY;
    list_each (height, surface)
        base = MIN(base, sign * *height);
    for (int node = 0; node < count; node++) {
        queued[node] = sign * surface[node] > base;
        if (queued[node])
            queue[waiting++] = node;
    }
    for (int head = 0; waiting > 0; head = (head + 1) % count) {
        int node = queue[head];
        list_each (edge, graph->nodes[node].edges) {
            int next = graph_other_node(graph, *edge, node);
            double fall =
                self->runs[*edge] * (grade > 0 ? grade : gentle_grade(&graph->edges[*edge]));
            if (sign * (surface[node] - surface[next]) <= fall + 1e-6)
                continue;
            surface[next] = surface[node] - sign * fall;
            if (!queued[next]) {
                queued[next] = true;
                queue[(head + waiting++) % count] = next;
            }
        }
        queued[node] = false;
        waiting--;
    }
    g_free(queue);
    g_free(queued);
}

static bool has_room_for_ramps(HeightSolver *self, const Overpass *overpass)
{
    list_each (upper, overpass->upper) {
        graph_search(&self->search, self->graph, *upper, HEIGHT.clearance / GRADE.steepest);
        list_each (lower, overpass->lower)
            if (isfinite(self->search.distance[*lower]))
                return false;
    }
    return true;
}

// Lifts a deck clear of its road. False if it was already.
static bool lift_deck(const Overpass *overpass, double *surface)
{
    double top = 0;
    list_each (node, overpass->lower)
        top = fmax(top, surface[*node] + HEIGHT.clearance);
    bool lifted = false;
    list_each (node, overpass->upper) {
        lifted |= surface[*node] < top - 0.01;
        surface[*node] = fmax(surface[*node], top);
    }
    return lifted;
}

// The lowest surface that clears the separated crossings. If there is none, it gives up the one
// whose deck rose highest, or if `hurried` all that are still rising, and returns NULL.
static double *least_surface(HeightSolver *self, bool hurried)
{
    double *surface = surface_new(self, 0);
    const Overpass **rising = NULL;
    for (int round = 0; surface; round++) {
        const Overpass *highest = NULL;
        list_clear(rising);
        list_each (overpass, self->overpasses)
            if (overpass->crossing->separated && lift_deck(overpass, surface)) {
                arrput(rising, overpass);
                if (!highest || surface[overpass->upper[0]] > surface[highest->upper[0]])
                    highest = overpass;
            }
        if (!highest)
            break;
        if (round == STACKING_ROUNDS || surface[highest->upper[0]] > HEIGHT.highest) {
            list_each (overpass, rising)
                (*overpass)->crossing->separated = !hurried && *overpass != highest;
            arrfree(surface);
        } else {
            spread(self, surface, GRADE.steepest, 1);
        }
    }
    arrfree(rising);
    return surface;
}

// That meet at a node, not counting ties.
static int count_roads(const HeightSolver *self, int node)
{
    int count = 0;
    list_each (edge, self->graph->nodes[node].edges)
        count += *edge < self->first_tie;
    return count;
}

static double *greatest_surface(const HeightSolver *self, const double *least)
{
    double *surface = surface_new(self, HEIGHT.highest);
    for (int node = 0; node < arrlen(surface); node++)
        if (count_roads(self, node) == 1 || (self->roles[node] & IS_LOWER))
            surface[node] = least[node];
    spread(self, surface, GRADE.hurried, -1);
    return surface;
}

// Every bridge is also arched a little, whatever it crosses.
static double *gentle_surface(const HeightSolver *self, const double *least)
{
    const RoadGraph *graph = self->graph;
    double *surface = surface_new(self, HEIGHT.arch);
    bool *on_bridge = g_new0(bool, arrlenu(surface) + 1);
    for (int node = 0; node < arrlen(surface); node++)
        list_each (edge, graph->nodes[node].edges) {
            if (graph->edges[*edge].structure == STRUCTURE_BRIDGE)
                on_bridge[node] = true;
            else
                surface[node] = HEIGHT.abutment;
        }
    spread(self, surface, GRADE.arch, -1);
    for (int node = 0; node < arrlen(surface); node++)
        if (!on_bridge[node])
            surface[node] = 0;
    spread(self, surface, GRADE.arch, 1);
    for (int node = 0; node < arrlen(surface); node++)
        surface[node] = fmax(surface[node], least[node]);
    spread(self, surface, 0, 1);
    g_free(on_bridge);
    return surface;
}

static bool is_on_bridge(const RoadGraph *graph, int node)
{
    list_each (edge, graph->nodes[node].edges)
        if (graph->edges[*edge].structure == STRUCTURE_BRIDGE)
            return true;
    return false;
}

// A junction at the foot of a ramp would be a maze of low walls, so the ramp ends before it.
static void ground_low_junctions(const HeightSolver *self, double *surface)
{
    double *drops = surface_new(self, 0);
    for (int node = 0; node < arrlen(surface); node++)
        if (surface[node] > 0 && surface[node] < HEIGHT.worthwhile && count_roads(self, node) > 2 &&
            !is_on_bridge(self->graph, node))
            drops[node] = surface[node] + HEIGHT.sunk;
    spread(self, drops, GRADE.extra, 1);
    for (int node = 0; node < arrlen(surface); node++) {
        double lowest = is_on_bridge(self->graph, node) ? fmin(surface[node], HEIGHT.abutment) : 0;
        surface[node] = fmax(surface[node] - drops[node], lowest);
    }
    arrfree(drops);
}

// The mean height round a node, with a triangular kernel.
static double blurred(HeightSolver *self, const double *surface, const double *weights, int node)
{
    graph_search(&self->search, self->graph, node, ALONG.blur);
    double sum = 0, total = 0;
    list_each (near, self->search.reached) {
        double weight = weights[*near] * (ALONG.blur - self->search.distance[*near]);
        sum += weight * surface[*near];
        total += weight;
    }
    return total > 0 ? sum / total : surface[node];
}

static void set_heights(HeightSolver *self, const double *surface)
{
    RoadGraph *graph = self->graph;
    double *weights = g_new0(double, arrlenu(surface) + 1);
    graph_each_edge (edge, graph)
        if (edge < self->first_tie) {
            weights[graph->edges[edge].from] += self->runs[edge];
            weights[graph->edges[edge].to] += self->runs[edge];
        }
    // Only what is within the kernel's reach of a raised node can change.
    double *heights = surface_new(self, 0);
    for (int node = 0; node < arrlen(heights); node++)
        heights[node] = surface[node] > 0 ? ALONG.blur : 0;
    spread(self, heights, 1, 1);
    for (int node = 0; node < arrlen(heights); node++)
        if (heights[node] > 0)
            heights[node] = blurred(self, surface, weights, node);
    spread(self, heights, GRADE.limit, 1);
    for (int node = 0; node < arrlen(heights); node++)
        graph->nodes[node].height = heights[node] < HEIGHT.least ? 0 : heights[node];
    arrfree(heights);
    g_free(weights);
}

static void mark_decks(HeightSolver *self)
{
    list_each (overpass, self->overpasses)
        list_each (node, overpass->upper)
            list_each (edge, self->graph->nodes[*node].edges)
                if (overpass->crossing->separated)
                    self->graph->edges[*edge].structure = STRUCTURE_BRIDGE;
}

void heights_solve(RoadGraph *graph, const AabbTree *edges, RoadCrossing *crossings)
{
    if (!graph->nodes)
        return;
    unsigned char *roles = g_new0(unsigned char, arrlenu(graph->nodes) + 1);
    HeightSolver self = {.graph = graph, .roles = roles, .first_tie = (int)arrlen(graph->edges)};
    find_overpasses(&self, crossings);
    find_runs_and_ties(&self, edges);
    self.search.lengths = self.runs;
    list_each (overpass, self.overpasses)
        overpass->crossing->separated = has_room_for_ramps(&self, overpass);
    double *least = NULL;
    for (int attempt = 0; !least; attempt++) {
        list_each (overpass, self.overpasses)
            overpass->crossing->separated &= attempt < MAX_ATTEMPTS;
        least = least_surface(&self, attempt >= MAX_ATTEMPTS / 2);
    }
    mark_decks(&self);
    double *most = greatest_surface(&self, least), *surface = gentle_surface(&self, least);
    for (ptrdiff_t node = 0; node < arrlen(surface); node++)
        surface[node] = fmin(surface[node], most[node]);
    ground_low_junctions(&self, surface);
    for (ptrdiff_t node = 0; node < arrlen(surface); node++)
        surface[node] = fmax(surface[node], least[node]);
    set_heights(&self, surface);

    for (int tie = (int)arrlen(graph->edges) - 1; tie >= self.first_tie; tie--)
        graph_remove_edge(graph, tie);
    arrsetlen(graph->edges, self.first_tie);
    list_each (overpass, self.overpasses) {
        arrfree(overpass->upper);
        arrfree(overpass->lower);
    }
    arrfree(self.overpasses);
    arrfree(self.runs);
    graph_search_free(&self.search);
    arrfree(least);
    arrfree(most);
    arrfree(surface);
    g_free(roles);
}
