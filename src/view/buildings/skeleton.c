// A simulation of the wavefront, one event at a time. The corners are first moved by a hair's
// breadth, so that no two events coincide and no two edges are parallel.
#include "view/buildings/skeleton.h"

#include "core/list.h"
#include "core/random.h"

#define JITTER 1e-4         // metres
#define MERGE_DISTANCE 0.02 // metres between nodes that are taken for one
#define AREA_TOLERANCE 1e-3 // a fraction of the polygon's
#define EVENTS_PER_CORNER 4 // a bound, which only a wavefront that has gone wrong reaches

typedef struct {
    int from, to; // nodes
} Arc;

typedef struct {
    Vec2 normal; // inwards
    double speed;
    Arc *arcs; // a list: the sides of its face, in any order
} Edge;

// A corner of the wavefront.
typedef struct {
    Vec2 position, velocity;
    int edge_in, edge_out;
    int previous, next;
    int node; // where it started
    bool finished;
} Corner;

typedef struct {
    Edge *edges;
    Corner *corners;
    SkeletonNode *nodes;
    double inset;
} Wavefront;

// A corner meets the next one, or splits the edge that starts at `struck`.
typedef struct {
    double delay;
    int corner, struck; // -1 for none
} Event;

Vec2 mitre_offset(Vec2 first_normal, double first, Vec2 second_normal, double second)
{
    double sine = vec2_cross(first_normal, second_normal);
    Vec2 offset = vec2_scale(first_normal, first);
    if (fabs(sine) < 1e-12)
        return offset;
    return vec2_add_scaled(offset, vec2_right(first_normal),
                           (second - first * vec2_dot(first_normal, second_normal)) / sine);
}

// ---- The wavefront

static int add_node(Wavefront *front, Vec2 position)
{
    arrput(front->nodes, ((SkeletonNode){position, front->inset}));
    return (int)arrlen(front->nodes) - 1;
}

static void set_velocity(const Wavefront *front, Corner *corner)
{
    const Edge *in = &front->edges[corner->edge_in], *out = &front->edges[corner->edge_out];
    corner->velocity = mitre_offset(in->normal, in->speed, out->normal, out->speed);
}

static void add_ring(Wavefront *front, const Vec2 *ring, const bool *fixed, Random *random)
{
    int first = (int)arrlen(front->corners), count = (int)arrlen(ring);
    for (int i = 0; i < count; i++) {
        int previous = first + (i + count - 1) % count;
        Corner corner = {.position = ring[i],
                         .edge_in = previous,
                         .edge_out = first + i,
                         .previous = previous,
                         .next = first + (i + 1) % count,
                         .node = add_node(front, ring[i])};
        corner.position.x += random_real(random, -JITTER, JITTER);
        corner.position.z += random_real(random, -JITTER, JITTER);
        arrput(front->corners, corner);
    }
    for (int i = first; i < first + count; i++) {
        const Corner *corner = &front->corners[i];
        Vec2 along = vec2_sub(front->corners[corner->next].position, corner->position);
        Edge edge = {.normal = vec2_right(vec2_unit(along)), .speed = !(fixed && fixed[i])};
        arrput(edge.arcs, ((Arc){i, corner->next}));
        arrput(front->edges, edge);
    }
    for (int i = first; i < first + count; i++)
        set_velocity(front, &front->corners[i]);
}

static void start_corner(Wavefront *front, int node, int previous, int next)
{
    Corner corner = {.position = front->nodes[node].position,
                     .edge_in = front->corners[previous].edge_out,
                     .edge_out = front->corners[next].edge_in,
                     .previous = previous,
                     .next = next,
                     .node = node};
    set_velocity(front, &corner);
    front->corners[previous].next = front->corners[next].previous = (int)arrlen(front->corners);
    arrput(front->corners, corner);
}

static void finish_corner(Wavefront *front, int index, int node)
{
    Corner *corner = &front->corners[index];
    arrput(front->edges[corner->edge_in].arcs, ((Arc){corner->node, node}));
    arrput(front->edges[corner->edge_out].arcs, ((Arc){node, corner->node}));
    corner->node = node;
    corner->finished = true;
}

// Metres from one corner to another after a delay, measured along an edge.
static double gap_along(const Edge *edge, const Corner *from, const Corner *to, double delay)
{
    Vec2 gap = vec2_add_scaled(vec2_sub(to->position, from->position),
                               vec2_sub(to->velocity, from->velocity), delay);
    return vec2_cross(gap, edge->normal);
}

// Replaces the event if a reflex corner strikes an edge sooner.
static void find_split(const Wavefront *front, int index, Event *event)
{
    const Corner *corner = &front->corners[index];
    for (int i = 0; i < arrlen(front->corners); i++) {
        const Corner *start = &front->corners[i], *end = &front->corners[start->next];
        if (start->finished || i == index || i == corner->next || start->next == index ||
            start->next == corner->previous)
            continue;
        const Edge *edge = &front->edges[start->edge_out];
        double distance = vec2_dot(vec2_sub(corner->position, start->position), edge->normal);
        double closing = edge->speed - vec2_dot(corner->velocity, edge->normal);
        if (distance < 0 || distance >= closing * event->delay)
            continue;
        double delay = distance / closing;
        if (gap_along(edge, start, corner, delay) >= 0 && gap_along(edge, corner, end, delay) >= 0)
            *event = (Event){delay, index, i};
    }
}

static Event next_event(const Wavefront *front, double limit)
{
    Event event = {limit - front->inset, -1, -1};
    for (int i = 0; i < arrlen(front->corners); i++) {
        const Corner *corner = &front->corners[i], *next = &front->corners[corner->next];
        if (corner->finished)
            continue;
        const Edge *edge = &front->edges[corner->edge_out];
        double length = fmax(0, gap_along(edge, corner, next, 0));
        double shrinking = vec2_cross(vec2_sub(corner->velocity, next->velocity), edge->normal);
        if (length < shrinking * event.delay)
            event = (Event){length / shrinking, i, -1};
        if (vec2_cross(front->edges[corner->edge_in].normal, edge->normal) < 0)
            find_split(front, i, &event);
    }
    return event;
}

static void apply_event(Wavefront *front, Event event)
{
    Corner corner = front->corners[event.corner];
    int node = add_node(front, corner.position);
    finish_corner(front, event.corner, node);
    if (event.struck >= 0) {
        start_corner(front, node, corner.previous, front->corners[event.struck].next);
        start_corner(front, node, event.struck, corner.next);
        return;
    }
    int beyond = front->corners[corner.next].next;
    finish_corner(front, corner.next, node);
    if (beyond == corner.previous)
        finish_corner(front, beyond, node); // a triangle ends in a point
    else
        start_corner(front, node, corner.previous, beyond);
}

// Ends every corner where it is, and returns the rings that they form.
static int **finish_rims(Wavefront *front)
{
    int **rims = NULL;
    for (int first = 0; first < arrlen(front->corners); first++) {
        int *rim = NULL;
        for (int i = first; !front->corners[i].finished; i = front->corners[i].next) {
            arrput(rim, add_node(front, front->corners[i].position));
            finish_corner(front, i, arrlast(rim));
        }
        for (int i = first, left = (int)arrlen(rim); left > 0; i = front->corners[i].next, left--) {
            const Corner *corner = &front->corners[i];
            arrput(front->edges[corner->edge_out].arcs,
                   ((Arc){front->corners[corner->next].node, corner->node}));
        }
        if (rim)
            arrput(rims, rim);
    }
    return rims;
}

// False if it does not end.
static bool propagate(Wavefront *front, double limit)
{
    for (ptrdiff_t left = EVENTS_PER_CORNER * arrlen(front->edges); left > 0; left--) {
        bool moving = false;
        Event event = next_event(front, limit);
        list_each (corner, front->corners) {
            if (corner->finished)
                continue;
            corner->position = vec2_add_scaled(corner->position, corner->velocity, event.delay);
            moving = true;
        }
        front->inset += moving ? event.delay : 0;
        if (event.corner < 0)
            return true;
        apply_event(front, event);
    }
    return false;
}

// ---- The result

// Follows the arcs from the edge's own until they run out, which leaves that one's start.
static int *trace_face(Edge *edge)
{
    int *face = NULL;
    for (ptrdiff_t i = 0; i < arrlen(edge->arcs);) {
        Arc arc = edge->arcs[i];
        arrput(face, arc.from);
        arrdelswap(edge->arcs, i);
        for (i = 0; i < arrlen(edge->arcs) && edge->arcs[i].from != arc.to;)
            i++;
    }
    return face;
}

static double ring_area(const SkeletonNode *nodes, const int *ring)
{
    double twice = 0;
    for (ptrdiff_t i = 2; i < arrlen(ring); i++)
        twice += vec2_cross(vec2_sub(nodes[ring[i - 1]].position, nodes[ring[0]].position),
                            vec2_sub(nodes[ring[i]].position, nodes[ring[0]].position));
    return twice / 2;
}

// Each node must lie inside the polygon and in the plane of its faces, and none of those may be
// turned over.
static bool is_sound(const Skeleton *skeleton, const Wavefront *front, const HoledPolygon *polygon)
{
    const SkeletonNode *nodes = skeleton->nodes;
    double area = polygon_area(polygon->outline, (int)arrlen(polygon->outline));
    for (ptrdiff_t i = 0; i < arrlen(front->edges); i++) {
        const Edge *edge = &front->edges[i];
        if (arrlen(edge->arcs) > 0 || arrlen(skeleton->faces[i]) < 3 ||
            !(ring_area(nodes, skeleton->faces[i]) > -AREA_TOLERANCE * area))
            return false;
        list_each (node, skeleton->faces[i]) {
            double moved =
                vec2_dot(vec2_sub(nodes[*node].position, nodes[i].position), edge->normal);
            if (!(fabs(moved - edge->speed * nodes[*node].inset) < MERGE_DISTANCE))
                return false;
        }
    }
    for (ptrdiff_t i = arrlen(front->edges); i < arrlen(nodes); i++)
        if (holed_polygon_distance(polygon, nodes[i].position) > MERGE_DISTANCE)
            return false;
    return area > 0 && skeleton->inset > 0;
}

// Replaces each node that is no corner by the first of those that the jitter split it from.
static void merge_nodes(const Skeleton *skeleton, int **ring)
{
    const SkeletonNode *nodes = skeleton->nodes;
    int corners = (int)arrlen(skeleton->faces), kept = 0;
    list_each (node, *ring) {
        int first = *node < corners ? *node : corners;
        while (fabs(nodes[first].inset - nodes[*node].inset) > MERGE_DISTANCE ||
               vec2_distance(nodes[first].position, nodes[*node].position) > MERGE_DISTANCE)
            first++;
        if (kept == 0 || (first != (*ring)[kept - 1] && first != (*ring)[0]))
            (*ring)[kept++] = first;
    }
    arrsetlen(*ring, kept);
}

bool skeleton_build(Skeleton *skeleton, const HoledPolygon *polygon, const bool *fixed,
                    double limit)
{
    Wavefront front = {0};
    Random random = {1};
    add_ring(&front, polygon->outline, fixed, &random);
    list_each (hole, polygon->holes)
        add_ring(&front, *hole, fixed, &random);

    bool sound = arrlen(front.edges) <= SKELETON_MAX_CORNERS && propagate(&front, limit);
    *skeleton = (Skeleton){.rims = finish_rims(&front), .inset = front.inset};
    skeleton->nodes = front.nodes;
    list_each (edge, front.edges)
        arrput(skeleton->faces, trace_face(edge));
    sound = sound && is_sound(skeleton, &front, polygon);
    list_each (edge, front.edges)
        arrfree(edge->arcs);
    arrfree(front.edges);
    arrfree(front.corners);
    if (!sound) {
        skeleton_free(skeleton);
        return false;
    }
    list_each (face, skeleton->faces)
        merge_nodes(skeleton, face);
    list_each (rim, skeleton->rims)
        merge_nodes(skeleton, rim);
    return true;
}

void skeleton_free(Skeleton *skeleton)
{
    list_each (face, skeleton->faces)
        arrfree(*face);
    list_each (rim, skeleton->rims)
        arrfree(*rim);
    arrfree(skeleton->faces);
    arrfree(skeleton->rims);
    arrfree(skeleton->nodes);
}
