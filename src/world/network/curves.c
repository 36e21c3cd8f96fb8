#include "world/network/curves.h"

#include <glib.h>

#include "core/list.h"

#define SAGITTA 0.06     // metres between a curve and its chords
#define PIECE_TURN 0.16  // radians between two chords, at most
#define LEAST_TURN 0.025 // radians: a slighter bend is left as it is

// Metres.
static const struct {
    double jitter;       // a bend that is nearer to the line of its neighbours is dropped
    double crowded;      // and so is one that is this near to a neighbour...
    double crowded_miss; // ...if the line moves by less than this
    double cut;          // by which a fillet cuts its corner, where it has the choice
    double inner_radius; // of the inner kerb, where there is room
    double longest;      // tangent
    double straight;     // of an arm, next to its junction
} FILLET = {.jitter = 0.08,
            .crowded = 4,
            .crowded_miss = 0.9,
            .cut = 0.7,
            .inner_radius = 4,
            .longest = 45,
            .straight = 3.5};

static const struct {
    double least, most; // metres of radius
    double miss;        // the share of its radius by which a node may be off the circle
} RING = {.least = 7.5, .most = 90, .miss = 0.14};

// ---- Roundabouts

typedef struct {
    Vec2 centre;
    double radius;
} RingCircle;

// Appends the roundabout edges that are connected to one to a list, and marks them.
static void collect_ring(const RoadGraph *graph, int first, bool *seen, int **ring)
{
    seen[first] = true;
    arrput(*ring, first);
    for (ptrdiff_t i = 0; i < arrlen(*ring); i++) {
        const GraphEdge *edge = &graph->edges[(*ring)[i]];
        for (int end = 0; end < 2; end++)
            list_each (next, graph->nodes[end ? edge->to : edge->from].edges)
                if (!seen[*next] && graph->edges[*next].profile.roundabout) {
                    seen[*next] = true;
                    arrput(*ring, *next);
                }
    }
}

// By least squares, after Kåsa. False if the points are not nearly on a circle.
static bool fit_circle(const Vec2 *points, RingCircle *circle)
{
    double count = (double)arrlen(points), xx = 0, xz = 0, zz = 0;
    Vec2 mean = {0}, moment = {0};
    list_each (point, points)
        mean = vec2_add_scaled(mean, *point, 1 / count);
    list_each (point, points) {
        Vec2 offset = vec2_sub(*point, mean);
        xx += offset.x * offset.x;
        xz += offset.x * offset.z;
        zz += offset.z * offset.z;
        moment = vec2_add_scaled(moment, offset, vec2_dot(offset, offset) / 2);
    }
    double determinant = xx * zz - xz * xz;
    if (determinant < 1)
        return false;
    Vec2 shift = {(moment.x * zz - moment.z * xz) / determinant,
                  (moment.z * xx - moment.x * xz) / determinant};
    *circle = (RingCircle){vec2_add(mean, shift), sqrt(vec2_dot(shift, shift) + (xx + zz) / count)};
    list_each (point, points)
        if (fabs(vec2_distance(*point, circle->centre) - circle->radius) >
            clamp(RING.miss * circle->radius, 1.5, 3))
            return false;
    return circle->radius <= RING.most;
}

static void move_onto(RoadGraph *graph, int node, RingCircle circle, bool *settled)
{
    Vec2 *position = &graph->nodes[node].position;
    *position = vec2_add_scaled(circle.centre, vec2_unit(vec2_sub(*position, circle.centre)),
                                circle.radius);
    if (settled)
        settled[node] = true;
}

// A ring is as wide all the way round as it is on average.
static void even_out_ring(RoadGraph *graph, const int *ring)
{
    double length = 0, width = 0, lanes = 0;
    list_each (edge, ring) {
        const RoadProfile *profile = &graph->edges[*edge].profile;
        double step = graph_edge_length(graph, *edge);
        length += step;
        width += step * profile->width;
        lanes += step * (profile->lanes[0] + profile->lanes[1]);
    }
    list_each (edge, ring) {
        RoadProfile *profile = &graph->edges[*edge].profile;
        profile->lanes[profile->lanes[0] == 0] = (int)floor(lanes / length + 0.5);
        profile->width = fmax(floor(2 * width / length + 0.5) / 2, profile_least_width(profile));
    }
}

// Marks the nodes that were there before as settled. Those that it adds have higher numbers.
static void round_ring(RoadGraph *graph, const int *ring, bool *settled)
{
    Vec2 *points = NULL;
    list_each (edge, ring) {
        arrput(points, graph->nodes[graph->edges[*edge].from].position);
        arrput(points, graph->nodes[graph->edges[*edge].to].position);
    }
    RingCircle circle;
    bool is_round = fit_circle(points, &circle);
    arrfree(points);
    if (!is_round)
        return;
    circle.radius = fmax(circle.radius, RING.least);
    int first_added = (int)arrlen(graph->nodes);
    list_each (edge, ring) {
        move_onto(graph, graph->edges[*edge].from, circle, settled);
        move_onto(graph, graph->edges[*edge].to, circle, settled);
    }
    list_each (edge, ring)
        graph_subdivide_edge(graph, *edge, sqrt(8 * circle.radius * SAGITTA));
    for (int node = first_added; node < arrlen(graph->nodes); node++)
        move_onto(graph, node, circle, NULL);
}

static void round_rings(RoadGraph *graph, bool *settled)
{
    int edges = (int)arrlen(graph->edges);
    bool *seen = g_new0(bool, (size_t)edges + 1);
    int **rings = NULL;
    graph_each_edge (edge, graph)
        if (!seen[edge] && graph->edges[edge].profile.roundabout) {
            arrput(rings, NULL);
            collect_ring(graph, edge, seen, &arrlast(rings));
        }
    list_each (ring, rings) {
        even_out_ring(graph, *ring);
        round_ring(graph, *ring, settled);
        arrfree(*ring);
    }
    arrfree(rings);
    g_free(seen);
}

// ---- Bends

static bool continues(const GraphEdge *a, const GraphEdge *b)
{
    return a->structure == b->structure && a->layer == b->layer;
}

// Points that add nothing would leave the fillets no room.
static void drop_needless_bend(RoadGraph *graph, int node)
{
    const int *edges = graph->nodes[node].edges;
    int before = graph_other_node(graph, edges[0], node);
    int after = graph_other_node(graph, edges[1], node);
    Vec2 from = graph->nodes[before].position, to = graph->nodes[after].position;
    Vec2 here = graph->nodes[node].position;
    double miss = vec2_distance(vec2_lerp(from, to, segment_nearest(from, to, here)), here);
    double near = vec2_distance(here, from), far = vec2_distance(here, to);
    bool crowded = fmin(near, far) < FILLET.crowded;
    if (before != after && miss < (crowded ? FILLET.crowded_miss : FILLET.jitter) &&
        (crowded || continues(&graph->edges[edges[0]], &graph->edges[edges[1]])))
        graph_merge_nodes(graph, node, near < far ? before : after);
}

// The sine of half the angle through which a road turns at a bend.
static double half_turn_sine(const RoadGraph *graph, int node)
{
    const int *edges = graph->nodes[node].edges;
    Vec2 sum = vec2_add(graph_direction_from(graph, edges[0], node),
                        graph_direction_from(graph, edges[1], node));
    return fmin(vec2_length(sum) / 2, 0.99);
}

// Metres of each edge that a bend's fillet would take, given room.
static double wanted_tangent(const RoadGraph *graph, int node)
{
    double sine = half_turn_sine(graph, node);
    if (2 * sine < LEAST_TURN)
        return 0;
    double radius =
        graph->edges[graph->nodes[node].edges[0]].profile.width / 2 + FILLET.inner_radius;
    return fmin(fmax(2 * FILLET.cut / sine, radius * sine / sqrt(1 - sine * sine)), FILLET.longest);
}

typedef struct {
    int node;
    Vec2 arms[2]; // from the corner to each end of the curve
} Fillet;

// Two fillets share an edge in proportion to the sharpness of their bends.
static double tangent_room(const RoadGraph *graph, int node, int edge, const double *wanted)
{
    int other = graph_other_node(graph, edge, node);
    double length = graph_edge_length(graph, edge);
    if (wanted[other] == 0)
        return length - fmin(FILLET.straight, length / 4);
    double own = half_turn_sine(graph, node);
    double share = clamp(own / (own + half_turn_sine(graph, other)), 0.3, 0.7);
    return 0.99 * fmax(length * share, length - wanted[other]);
}

// A rational quadratic Bézier curve, which is a circular arc if the tangents are equal.
static void add_fillet(RoadGraph *graph, Fillet fillet)
{
    int node = fillet.node;
    double sine = half_turn_sine(graph, node), weight = sqrt(1 - sine * sine);
    double turn = 2 * sine * (1 + 0.5 * sine * sine); // close enough to the angle
    double span = vec2_length(fillet.arms[0]) + vec2_length(fillet.arms[1]);
    int half = (int)ceil(fmax(turn / PIECE_TURN, sqrt(span * turn / (8 * SAGITTA))) / 2);
    Vec2 corner = graph->nodes[node].position;
    const Vec2 *arms = fillet.arms;
    // The fillets on each side may have replaced its edges.
    const int *now = graph->nodes[node].edges;
    bool swapped = vec2_dot(graph_direction_from(graph, now[0], node),
                            vec2_sub(vec2_unit(arms[0]), vec2_unit(arms[1]))) < 0;
    int edges[2] = {now[swapped], now[!swapped]};
    for (int side = 0; side < 2; side++) {
        if (graph->edges[edges[side]].from != node)
            graph_flip_edge(graph, edges[side]);
        for (int i = 0; i <= half; i++) {
            double t = 0.5 * i / half, near = (1 - t) * (1 - t), far = t * t;
            double total = near + far + 2 * weight * t * (1 - t);
            Vec2 point = vec2_add_scaled(vec2_add_scaled(corner, arms[side], near / total),
                                         arms[!side], far / total);
            if (i < half)
                graph_split_edge(graph, edges[side], point);
            else if (side == 1)
                graph->nodes[node].position = point;
        }
    }
}

// Only among the first `count` nodes.
static void round_bends(RoadGraph *graph, const bool *settled, int count)
{
    for (int node = 0; node < count; node++)
        if (graph_degree(graph, node) == 2 && !settled[node])
            drop_needless_bend(graph, node);
    double *wanted = g_new0(double, arrlenu(graph->nodes) + 1);
    for (int node = 0; node < count; node++)
        if (graph_degree(graph, node) == 2 && !settled[node])
            wanted[node] = wanted_tangent(graph, node);
    Fillet *fillets = NULL;
    for (int node = 0; node < count; node++) {
        if (wanted[node] == 0)
            continue;
        const int *edges = graph->nodes[node].edges;
        double first = fmin(wanted[node], tangent_room(graph, node, edges[0], wanted));
        double second = fmin(wanted[node], tangent_room(graph, node, edges[1], wanted));
        Fillet fillet = {.node = node};
        fillet.arms[0] =
            vec2_scale(graph_direction_from(graph, edges[0], node), fmin(first, 1.5 * second));
        fillet.arms[1] =
            vec2_scale(graph_direction_from(graph, edges[1], node), fmin(second, 1.5 * first));
        arrput(fillets, fillet);
    }
    list_each (fillet, fillets)
        add_fillet(graph, *fillet);
    arrfree(fillets);
    g_free(wanted);
}

void curves_round(RoadGraph *graph)
{
    int count = (int)arrlen(graph->nodes);
    bool *settled = g_new0(bool, (size_t)count + 1);
    round_rings(graph, settled);
    round_bends(graph, settled, count);
    g_free(settled);
}
