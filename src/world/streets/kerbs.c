#include "world/streets/kerbs.h"

#include <glib.h>

#include "core/list.h"

// All in metres.
static const struct {
    double probe;    // outside an edge, at which it is tested; so patches that abut have no kerb
    double fragment; // the shortest that is kept
    double step;     // the least between two fragments that gets a kerb of its own
} TOLERANCE = {.probe = 0.002, .fragment = 0.01, .step = 0.15};

// Metres between the ends of fragments that join, in each pass. The last is for edges that cross at
// so slight an angle that the probe misplaces the crossing, and for steps.
static const double JOINTS[] = {0.012, 0.35, 1.5};

// A hole in the tarmac. Its thickness is its area over its perimeter: half the radius of a disc.
static const struct {
    double size;     // metres across, at most
    double speck;    // square metres, below which it is filled
    double sliver;   // metres thick, below which it is filled
    double paved;    // metres thick, below which it is paved all over
    double ringed;   // likewise, if it has a pavement most of the way round
    double pavement; // metres, which is then enough to cover it
} ISLAND = {.size = 48, .speck = 7, .sliver = 0.42, .paved = 1.7, .ringed = 2.2, .pavement = 5};

#define APRON 0.9 // metres of paving round the middle of a roundabout

#define MAX_MITRE radians(100) // the sharpest turn to the right at which pavements meet
#define MAX_BREAK 20.0         // metres of kerb, over which a pavement carries on to meet the next
#define MAX_SCRAP 22.0 // metres of kerb, over which paving looks like a mistake if it is alone
#define MAX_BLIP 3.0   // likewise, for a change in its width

// An uncovered part of an edge.
typedef struct {
    TarmacEdge edge;
    int next, previous; // or -1
    bool traced;
} Fragment;

static void add_fragment(const TarmacEdge *edge, double from, double to, Fragment **fragments)
{
    Fragment fragment = {*edge, -1, -1};
    fragment.edge.from = street_point_lerp(edge->from, edge->to, from);
    fragment.edge.to = street_point_lerp(edge->from, edge->to, to);
    if ((to - from) * edge_length(edge) >= TOLERANCE.fragment)
        arrput(*fragments, fragment);
}

static int by_start(const void *first, const void *second)
{
    double a = ((const Fragment *)first)->edge.from.position.x;
    double b = ((const Fragment *)second)->edge.from.position.x;
    return (a > b) - (a < b);
}

// Returns a list, sorted from west to east.
static Fragment *find_fragments(Tarmac *tarmac)
{
    Fragment *fragments = NULL;
    TarmacHit *hits = NULL;
    list_each (edge, tarmac->edges) {
        Vec2 out = vec2_scale(left_of(edge_direction(edge)), TOLERANCE.probe);
        tarmac_trace(tarmac, (StreetPoint){vec2_add(edge->from.position, out), edge->from.height},
                     (StreetPoint){vec2_add(edge->to.position, out), edge->to.height},
                     TARMAC_SAME_LEVEL, &hits);
        double covered = 0;
        list_each (hit, hits) {
            add_fragment(edge, covered, hit->part.enter, &fragments);
            covered = fmax(covered, hit->part.leave);
        }
        add_fragment(edge, covered, 1, &fragments);
    }
    arrfree(hits);
    if (tarmac_is_crowded(tarmac))
        arrfree(fragments);
    list_sort(fragments, by_start);
    return fragments;
}

// Whether they face away from each other across one road, which may be narrower than a joint.
static bool are_opposite_sides(const TarmacEdge *a, const TarmacEdge *b)
{
    return a->road == b->road && vec2_distance(a->anchor, b->anchor) == 0 &&
           vec2_dot(edge_direction(a), edge_direction(b)) < -0.99;
}

// The nearest fragment that starts within so many metres of where one ends, and follows no other.
static int find_next(const Fragment *fragments, int index, double reach)
{
    StreetPoint end = fragments[index].edge.to;
    int low = 0, count = (int)arrlen(fragments), nearest = -1;
    for (int high = count; low < high;) {
        int middle = (low + high) / 2;
        if (fragments[middle].edge.from.position.x < end.position.x - reach)
            low = middle + 1;
        else
            high = middle;
    }
    for (int i = low; i < count && fragments[i].edge.from.position.x <= end.position.x + reach;
         i++) {
        StreetPoint start = fragments[i].edge.from;
        double distance = vec2_distance(start.position, end.position);
        if (i != index && fragments[i].previous < 0 && distance < reach &&
            fabs(start.height - end.height) <= TARMAC_SAME_LEVEL &&
            !are_opposite_sides(&fragments[index].edge, &fragments[i].edge)) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

static void link_fragments(Fragment *fragments)
{
    for (size_t pass = 0; pass < G_N_ELEMENTS(JOINTS); pass++) {
        for (int i = 0; i < arrlen(fragments); i++) {
            int next = fragments[i].next < 0 ? find_next(fragments, i, JOINTS[pass]) : -1;
            if (next >= 0) {
                fragments[i].next = next;
                fragments[next].previous = i;
            }
        }
    }
}

// The end of a length has no edge, so where a wide road's end sticks out past a narrow one, two
// fragments are a step apart. Adds one between them.
static void bridge_steps(Fragment **fragments)
{
    for (int i = 0, count = (int)arrlen(*fragments); i < count; i++) {
        Fragment step = (*fragments)[i];
        if (step.next < 0)
            continue;
        Vec2 along = edge_direction(&step.edge);
        step.edge.from = step.edge.to;
        step.edge.to = (*fragments)[step.next].edge.from;
        step.previous = i;
        bool doubles_back = vec2_dot(along, edge_direction(&step.edge)) < -M_SQRT1_2;
        if (edge_length(&step.edge) < TOLERANCE.step || doubles_back)
            continue;
        (*fragments)[i].next = (*fragments)[step.next].previous = (int)arrlen(*fragments);
        arrput(*fragments, step);
    }
}

static Kerb follow(Fragment *fragments, int first)
{
    Kerb kerb = {.is_closed = fragments[first].previous >= 0};
    for (int i = first; i >= 0 && !fragments[i].traced; i = fragments[i].next) {
        fragments[i].traced = true;
        KerbSegment segment = {fragments[i].edge, .room = INFINITY};
        Vec2 own = left_of(edge_direction(&segment.edge));
        for (int end = 0; end < 2; end++) {
            int other = end ? fragments[i].next : fragments[i].previous;
            Vec2 theirs = other < 0 ? own : left_of(edge_direction(&fragments[other].edge));
            double turn = turn_between(own, theirs) * (end ? 1 : -1);
            segment.outwards[end] = turn > CORNER_ANGLE || turn < -MAX_MITRE
                                        ? own
                                        : vec2_scale(vec2_add(own, theirs), 1 / (1 + cos(turn)));
        }
        arrput(kerb.segments, segment);
    }
    return kerb;
}

// Paves a small island all over. A sliver is filled with tarmac instead, and gives false.
static bool shape_island(Tarmac *tarmac, Kerb *kerb)
{
    StreetPoint first = kerb->segments->edge.from, middle = first;
    double area = 0, perimeter = 0, paved = 0;
    Aabb bounds = AABB_EMPTY;
    list_each (segment, kerb->segments) {
        const TarmacEdge *edge = &segment->edge;
        area += vec2_cross(vec2_sub(edge->to.position, first.position),
                           vec2_sub(edge->from.position, first.position)) /
                2;
        perimeter += edge_length(edge);
        paved += edge->pavement > APRON ? edge_length(edge) : 0;
        middle = street_point_lerp(middle, street_point_lerp(edge->from, edge->to, 0.5),
                                   edge_length(edge) / perimeter);
        bounds = aabb_union(bounds, aabb_around(edge->from.position, 0));
    }
    double thickness = area / perimeter;
    if (thickness < -0.01 || thickness > (paved > perimeter / 2 ? ISLAND.ringed : ISLAND.paved) ||
        vec2_length(aabb_size(bounds)) > ISLAND.size)
        return true;
    bool filled = thickness < ISLAND.sliver || area < ISLAND.speck;
    list_each (segment, kerb->segments) {
        const TarmacEdge *edge = &segment->edge;
        segment->edge.pavement = edge_is_raised(tarmac, edge) ? edge->pavement : ISLAND.pavement;
        if (filled)
            tarmac_fill(tarmac, edge, middle, edge->to, edge->from);
    }
    return !filled;
}

// Carries a pavement on past the short side of a road that has none.
static void close_breaks(const Tarmac *tarmac, Kerb *kerb)
{
    ptrdiff_t count = arrlen(kerb->segments), last = -1;
    double length = 0;
    for (ptrdiff_t i = 0; i < (kerb->is_closed ? 2 : 1) * count; i++) {
        const TarmacEdge *edge = &kerb->segments[i % count].edge;
        if (edge->pavement == 0) {
            length += edge_length(edge);
            continue;
        }
        if (last >= 0 && length < MAX_BREAK && !edge_is_raised(tarmac, edge))
            for (ptrdiff_t between = last + 1; between < i; between++)
                kerb->segments[between % count].edge.pavement = edge->pavement;
        last = i;
        length = 0;
    }
}

// Gives a narrow strip to a kerb that has no pavement, unless it is raised and so has a parapet.
static void add_kerbstones(const Tarmac *tarmac, Kerb *kerb)
{
    bool is_middle = true; // of a roundabout
    list_each (segment, kerb->segments)
        is_middle &= tarmac->roads[segment->edge.road].road->roundabout;
    list_each (segment, kerb->segments) {
        TarmacEdge *edge = &segment->edge;
        const Road *road = tarmac->roads[edge->road].road;
        if (edge->pavement > 0 || !tarmac_is_kerbed(road) || edge_is_raised(tarmac, edge))
            continue;
        edge->pavement = is_middle ? APRON : road_is_minor(road) ? 0 : KERBSTONE;
    }
}

// Whether a pavement that came to this edge would lead nowhere.
static bool is_unwalked(const Tarmac *tarmac, const TarmacEdge *edge)
{
    return !edge_is_raised(tarmac, edge) &&
           (edge->pavement > 0 || tarmac->roads[edge->road].road->kind == ROAD_SLIP);
}

// Narrows each short run of paving that is wider than so many metres: a pavement across the nose of
// a central reservation, or kerbstones on their own. A pavement between two driveways stays.
static void drop_scraps(const Tarmac *tarmac, Kerb *kerb, double width)
{
    ptrdiff_t count = arrlen(kerb->segments), last = -1;
    double length = 0, widest = 0;
    for (ptrdiff_t i = 0; i < (kerb->is_closed ? 2 : 1) * count; i++) {
        const TarmacEdge *edge = &kerb->segments[i % count].edge;
        if (edge->pavement > width) {
            length += edge_length(edge);
            widest = fmax(widest, edge->pavement);
            continue;
        }
        if (last >= 0 && length < MAX_SCRAP &&
            (widest <= KERBSTONE || is_unwalked(tarmac, edge) ||
             is_unwalked(tarmac, &kerb->segments[last % count].edge)))
            for (ptrdiff_t between = last + 1; between < i; between++)
                kerb->segments[between % count].edge.pavement = width;
        last = i;
        length = widest = 0;
    }
}

// Where another road's edge shows for only a moment, the pavement keeps the width that it had.
static void even_out_widths(Kerb *kerb)
{
    ptrdiff_t count = arrlen(kerb->segments);
    for (ptrdiff_t first = 0; first < count; first++) {
        double width = kerb->segments[first].edge.pavement, length = 0;
        ptrdiff_t end = kerb->is_closed ? first + count : count;
        for (ptrdiff_t i = first + 1; i < end && width > 0 && length < MAX_BLIP; i++) {
            const TarmacEdge *edge = &kerb->segments[i % count].edge;
            length += edge_length(edge);
            if (edge->pavement != width)
                continue;
            for (ptrdiff_t between = first + 1; between < i; between++)
                if (kerb->segments[between % count].edge.pavement > 0)
                    kerb->segments[between % count].edge.pavement = width;
            break;
        }
    }
}

Kerb *kerbs_trace(Tarmac *tarmac)
{
    Fragment *fragments = find_fragments(tarmac);
    link_fragments(fragments);
    bridge_steps(&fragments);
    Kerb *kerbs = NULL;
    for (int closed = 0; closed < 2; closed++) {
        for (int i = 0; i < arrlen(fragments); i++) {
            if (fragments[i].traced || (!closed && fragments[i].previous >= 0))
                continue;
            Kerb kerb = follow(fragments, i);
            close_breaks(tarmac, &kerb);
            add_kerbstones(tarmac, &kerb);
            drop_scraps(tarmac, &kerb, KERBSTONE);
            drop_scraps(tarmac, &kerb, 0);
            even_out_widths(&kerb);
            if (!closed || shape_island(tarmac, &kerb)) {
                kerb_round_corners(tarmac, &kerb);
                arrput(kerbs, kerb);
            } else {
                arrfree(kerb.segments);
            }
        }
    }
    arrfree(fragments);
    tarmac_index(tarmac);
    return kerbs;
}

void kerbs_free(Kerb *kerbs)
{
    list_each (kerb, kerbs)
        arrfree(kerb->segments);
    arrfree(kerbs);
}
