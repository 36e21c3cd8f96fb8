#include "world/streets/kerbs.h"

#include "core/list.h"

#define CORNER_ANGLE radians(32) // the least turn that is rounded
#define ARC_STEP radians(23)

// All in metres.
static const struct {
    double probe;    // outside an edge, at which it is tested; so patches that abut have no kerb
    double fragment; // the shortest that is kept
    double joint[2]; // between the ends of fragments that join: in a first pass, and in a second
} TOLERANCE = {.probe = 0.002, .fragment = 0.01, .joint = {0.012, 0.35}};

// All in metres.
static const struct {
    double driveway; // the least reach of a rounding along each kerb, where a service road joins
    double nose;     // the least radius of an acute corner
    double longest;  // reach, at a narrow fork
    double raised;   // reach above the land, where parapets stand close
} ROUNDING = {.driveway = 1.5, .nose = 0.5, .longest = 12, .raised = 1};

// A hole in the tarmac. Its thickness is its area over its perimeter: half the radius of a disc.
static const struct {
    double size;     // metres across, at most
    double sliver;   // metres thick, below which it is filled
    double paved;    // metres thick, below which it is paved all over
    double pavement; // metres, which is then enough to cover it
} ISLAND = {.size = 26, .sliver = 0.42, .paved = 1.7, .pavement = 5};

// Metres of paving behind a kerb that has no pavement.
#define APRON 0.9 // round the middle of a roundabout
#define KERBSTONE 0.32
#define MAX_BREAK 14.0 // metres of kerb, over which a pavement carries on to meet the next

// An uncovered part of an edge.
typedef struct {
    TarmacEdge edge;
    int next, previous; // or -1
    bool traced;
} Fragment;

static double edge_length(const TarmacEdge *edge)
{
    return vec2_distance(edge->from.position, edge->to.position);
}

static Vec2 edge_direction(const TarmacEdge *edge)
{
    return vec2_unit(vec2_sub(edge->to.position, edge->from.position));
}

static Vec2 left_of(Vec2 direction)
{
    return vec2_scale(vec2_right(direction), -1);
}

// Radians to the left, which is away from the tarmac.
static double turn_between(Vec2 before, Vec2 after)
{
    return atan2(vec2_cross(after, before), vec2_dot(before, after));
}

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
    list_sort(fragments, by_start);
    return fragments;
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
            fabs(start.height - end.height) <= TARMAC_SAME_LEVEL) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

static void link_fragments(Fragment *fragments)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < arrlen(fragments); i++) {
            int next = fragments[i].next < 0 ? find_next(fragments, i, TOLERANCE.joint[pass]) : -1;
            if (next >= 0) {
                fragments[i].next = next;
                fragments[next].previous = i;
            }
        }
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
            segment.outwards[end] = turn > CORNER_ANGLE || turn < -M_PI_2
                                        ? own
                                        : vec2_scale(vec2_add(own, theirs), 1 / (1 + cos(turn)));
        }
        arrput(kerb.segments, segment);
    }
    return kerb;
}

static const Road *road_of(const Tarmac *tarmac, const KerbSegment *segment)
{
    return tarmac->roads[segment->edge.road].road;
}

// Adds a triangle, unless it is anticlockwise.
static void add_filling(const Road *road, StreetPoint a, StreetPoint b, StreetPoint c,
                        TarmacPiece **fillings)
{
    if (vec2_cross(vec2_sub(b.position, a.position), vec2_sub(c.position, a.position)) > 1e-4)
        arrput(*fillings, tarmac_bare_piece(road, (StreetPoint[]){a, b, c}, 3));
}

// Paves a small island or the rim of a roundabout's middle. False if it was a sliver, and is
// filled.
static bool shape_island(const Tarmac *tarmac, Kerb *kerb, TarmacPiece **fillings)
{
    StreetPoint first = kerb->segments->edge.from, middle = first;
    double area = 0, perimeter = 0;
    Aabb bounds = AABB_EMPTY;
    list_each (segment, kerb->segments) {
        const TarmacEdge *edge = &segment->edge;
        area += vec2_cross(vec2_sub(edge->to.position, first.position),
                           vec2_sub(edge->from.position, first.position)) /
                2;
        perimeter += edge_length(edge);
        middle = street_point_lerp(middle, street_point_lerp(edge->from, edge->to, 0.5),
                                   edge_length(edge) / perimeter);
        bounds = aabb_union(bounds, aabb_around(edge->from.position, 0));
    }
    double thickness = area / perimeter;
    if (thickness < -0.01 || thickness > ISLAND.paved ||
        vec2_length(aabb_size(bounds)) > ISLAND.size)
        return true;
    list_each (segment, kerb->segments) {
        const TarmacEdge *edge = &segment->edge;
        segment->edge.pavement =
            edge->from.height > TARMAC_SAME_LEVEL ? edge->pavement : ISLAND.pavement;
        if (thickness < ISLAND.sliver && tarmac_owns(tarmac, edge->anchor))
            add_filling(road_of(tarmac, segment), middle, edge->to, edge->from, fillings);
    }
    return thickness >= ISLAND.sliver;
}

// A place on a kerb.
typedef struct {
    ptrdiff_t segment; // which may run past either end of a closed kerb
    double fraction;
} KerbPlace;

static const KerbSegment *segment_at(const Kerb *kerb, ptrdiff_t index)
{
    ptrdiff_t count = arrlen(kerb->segments);
    return &kerb->segments[(index % count + count) % count];
}

static StreetPoint point_at(const Kerb *kerb, KerbPlace place)
{
    const TarmacEdge *edge = &segment_at(kerb, place.segment)->edge;
    return street_point_lerp(edge->from, edge->to, place.fraction);
}

// Where a segment starts.
static double turn_at(const Kerb *kerb, ptrdiff_t index)
{
    if (!kerb->is_closed && (index <= 0 || index >= arrlen(kerb->segments)))
        return -M_PI;
    return turn_between(edge_direction(&segment_at(kerb, index - 1)->edge),
                        edge_direction(&segment_at(kerb, index)->edge));
}

// Metres from a corner, forwards if `way` is 1 or else back, that its rounding may take: at most
// half of the way to the next corner.
static double room_from(const Kerb *kerb, ptrdiff_t corner, int way, double wanted)
{
    double length = 0;
    for (ptrdiff_t i = 0; i < arrlen(kerb->segments) && length < 2 * wanted; i++) {
        length += edge_length(&segment_at(kerb, way > 0 ? corner + i : corner - 1 - i)->edge);
        if (fabs(turn_at(kerb, corner + way * (i + 1))) > CORNER_ANGLE)
            break;
    }
    return fmin(wanted, length / 2);
}

static KerbPlace walk(const Kerb *kerb, ptrdiff_t corner, int way, double distance)
{
    for (ptrdiff_t i = way > 0 ? corner : corner - 1;; i += way) {
        double length = edge_length(&segment_at(kerb, i)->edge);
        if (distance <= length)
            return (KerbPlace){i, way > 0 ? distance / length : 1 - distance / length};
        distance -= length;
    }
}

// Metres along each kerb that the rounding of a corner takes.
static double rounding_reach(const Tarmac *tarmac, const Kerb *kerb, ptrdiff_t corner)
{
    const KerbSegment *before = segment_at(kerb, corner - 1), *after = segment_at(kerb, corner);
    double reach = KERB_ROUNDING;
    if (road_is_minor(road_of(tarmac, before)) || road_is_minor(road_of(tarmac, after)))
        reach = clamp(fmax(before->edge.pavement, after->edge.pavement), ROUNDING.driveway, reach);
    reach = clamp(ROUNDING.nose * tan(turn_at(kerb, corner) / 2), reach, ROUNDING.longest);
    if (after->edge.from.height > TARMAC_SAME_LEVEL)
        reach = ROUNDING.raised;
    return room_from(kerb, corner, -1, room_from(kerb, corner, 1, reach));
}

// Copies the kerb between two places.
static void add_run(const Kerb *kerb, KerbPlace from, KerbPlace to, KerbSegment **list)
{
    for (ptrdiff_t i = from.segment; i <= to.segment; i++) {
        KerbSegment segment = *segment_at(kerb, i);
        Vec2 own = left_of(edge_direction(&segment.edge));
        double first = i == from.segment ? from.fraction : 0,
               last = i == to.segment ? to.fraction : 1;
        segment.edge.from = point_at(kerb, (KerbPlace){i, first});
        segment.edge.to = point_at(kerb, (KerbPlace){i, last});
        segment.outwards[0] = first > 0 ? own : segment.outwards[0];
        segment.outwards[1] = last < 1 ? own : segment.outwards[1];
        if (last > first + 1e-6)
            arrput(*list, segment);
    }
}

// A cubic Bezier curve that is close to a circular arc.
static void add_arc(const Kerb *kerb, KerbPlace from, KerbPlace to, KerbSegment **list)
{
    KerbSegment segment = *segment_at(kerb, from.segment);
    const TarmacEdge *after = &segment_at(kerb, to.segment)->edge;
    StreetPoint start = point_at(kerb, from), end = point_at(kerb, to);
    Vec2 in = edge_direction(&segment.edge), out = edge_direction(after);
    double turn = fmax(fabs(turn_between(in, out)), 0.01);
    segment.room = vec2_distance(start.position, end.position) / (2 * sin(turn / 2));
    double handle = segment.room * 4 / 3 * tan(turn / 4);
    const Vec2 controls[] = {start.position, vec2_add_scaled(start.position, in, handle),
                             vec2_add_scaled(end.position, out, -handle), end.position};

    // A pavement that one road lacks ends after the corner.
    double widths[] = {segment.edge.pavement, after->pavement};
    if (fmin(widths[0], widths[1]) == 0)
        widths[0] = widths[1] = fmax(widths[0], widths[1]);
    int steps = (int)ceil(turn / ARC_STEP * clamp(segment.room / 3, 0.6, 1));
    segment.edge.to = start;
    segment.outwards[1] = left_of(in);
    for (int i = 1; i <= steps; i++) {
        double t = (double)i / steps;
        Vec2 middle = vec2_lerp(controls[1], controls[2], t);
        Vec2 near = vec2_lerp(vec2_lerp(controls[0], controls[1], t), middle, t);
        Vec2 far = vec2_lerp(middle, vec2_lerp(controls[2], controls[3], t), t);
        segment.edge.from = segment.edge.to;
        segment.edge.to = (StreetPoint){vec2_lerp(near, far, t), lerp(start.height, end.height, t)};
        segment.edge.pavement = lerp(widths[0], widths[1], t - 0.5 / steps);
        segment.outwards[0] = segment.outwards[1];
        segment.outwards[1] = left_of(vec2_unit(vec2_sub(far, near)));
        arrput(*list, segment);
    }
}

// Replaces the kerb between two places with an arc, and fills what that cuts off.
static void round_corner(const Tarmac *tarmac, const Kerb *kerb, ptrdiff_t corner,
                         const KerbPlace ends[2], KerbSegment **list, TarmacPiece **fillings)
{
    ptrdiff_t first = arrlen(*list);
    add_arc(kerb, ends[0], ends[1], list);
    if (!tarmac_owns(tarmac, segment_at(kerb, ends[0].segment)->edge.anchor))
        return;
    const Road *road = road_of(tarmac, segment_at(kerb, corner - 1));
    if (tarmac_precedence(road_of(tarmac, segment_at(kerb, corner))) < tarmac_precedence(road))
        road = road_of(tarmac, segment_at(kerb, corner));
    StreetPoint tip = segment_at(kerb, corner)->edge.from;
    for (const KerbSegment *arc = *list + first; arc <= &arrlast(*list); arc++)
        add_filling(road, tip, arc->edge.from, arc->edge.to, fillings);
    KerbSegment *cut = NULL;
    add_run(kerb, ends[0], ends[1], &cut);
    list_each (segment, cut)
        add_filling(road, tip, segment->edge.to, segment->edge.from, fillings);
    arrfree(cut);
}

static void round_corners(const Tarmac *tarmac, Kerb *kerb, TarmacPiece **fillings)
{
    ptrdiff_t count = arrlen(kerb->segments);
    KerbSegment *rounded = NULL;
    KerbPlace done = {0, 0}, finish = {count - 1, 1};
    for (ptrdiff_t corner = 0; corner < count; corner++) {
        if (turn_at(kerb, corner) <= CORNER_ANGLE)
            continue;
        double reach = rounding_reach(tarmac, kerb, corner);
        const KerbPlace ends[] = {walk(kerb, corner, -1, reach), walk(kerb, corner, 1, reach)};
        if (kerb->is_closed && !rounded)
            finish = (KerbPlace){ends[0].segment + count, ends[0].fraction};
        else
            add_run(kerb, done, ends[0], &rounded);
        round_corner(tarmac, kerb, corner, ends, &rounded, fillings);
        done = ends[1];
    }
    add_run(kerb, done, finish, &rounded);
    arrfree(kerb->segments);
    kerb->segments = rounded;
}

// Carries a pavement on past the short side of a road that has none.
static void close_breaks(Kerb *kerb)
{
    ptrdiff_t count = arrlen(kerb->segments), last = -1;
    double length = 0;
    for (ptrdiff_t i = 0; i < (kerb->is_closed ? 2 : 1) * count; i++) {
        const TarmacEdge *edge = &segment_at(kerb, i)->edge;
        if (edge->pavement == 0) {
            length += edge_length(edge);
            continue;
        }
        if (last >= 0 && length < MAX_BREAK && edge->from.height < TARMAC_SAME_LEVEL)
            for (ptrdiff_t between = last + 1; between < i; between++)
                kerb->segments[between % count].edge.pavement = edge->pavement;
        last = i;
        length = 0;
    }
}

// A parapet takes their place on a raised road.
static void add_kerbstones(const Road *road, TarmacEdge *edge)
{
    if (edge->pavement == 0 && tarmac_is_kerbed(road) && edge->from.height < TARMAC_SAME_LEVEL)
        edge->pavement = road->roundabout ? APRON : KERBSTONE;
}

Kerb *kerbs_trace(Tarmac *tarmac, TarmacPiece **fillings)
{
    Fragment *fragments = find_fragments(tarmac);
    link_fragments(fragments);
    Kerb *kerbs = NULL;
    for (int closed = 0; closed < 2; closed++) {
        for (int i = 0; i < arrlen(fragments); i++) {
            if (fragments[i].traced || (!closed && fragments[i].previous >= 0))
                continue;
            Kerb kerb = follow(fragments, i);
            close_breaks(&kerb);
            list_each (segment, kerb.segments)
                add_kerbstones(road_of(tarmac, segment), &segment->edge);
            if (!closed || shape_island(tarmac, &kerb, fillings)) {
                round_corners(tarmac, &kerb, fillings);
                arrput(kerbs, kerb);
            } else {
                arrfree(kerb.segments);
            }
        }
    }
    arrfree(fragments);
    return kerbs;
}

void kerbs_free(Kerb *kerbs)
{
    list_each (kerb, kerbs)
        arrfree(kerb->segments);
    arrfree(kerbs);
}
