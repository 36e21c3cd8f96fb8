#include "world/streets/kerb_rounding.h"

#include "core/geometry/bezier.h"
#include "core/list.h"

#define ARC_STEP radians(23)
#define SHORTEST 0.01 // metres in a segment

// All in metres.
static const struct {
    double driveway; // the least reach of a rounding along each kerb, where a service road joins
    double nose;     // the least radius of an acute corner
    double longest;  // reach, at a narrow fork
    double raised;   // reach above the land, where parapets stand close
} ROUNDING = {.driveway = 1.5, .nose = 0.5, .longest = 12, .raised = 1};

// A place on a kerb.
typedef struct {
    ptrdiff_t segment; // which may run past either end of a closed kerb
    double fraction;
} KerbPlace;

static const Road *road_of(const Tarmac *tarmac, const KerbSegment *segment)
{
    return tarmac->roads[segment->edge.road].road;
}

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

// Radians to the left, where a segment starts. An open end counts as a U-turn to the right.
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
    double pavement = fmax(before->edge.pavement, after->edge.pavement);
    double sharpness = tan(turn_at(kerb, corner) / 2); // the reach for each metre of radius
    // A pavement ends at a driveway with a radius of its own width, so its back stays straight.
    if (road_is_minor(road_of(tarmac, before)) || road_is_minor(road_of(tarmac, after)))
        reach = clamp(pavement, ROUNDING.driveway, reach) * (pavement > 0 ? fmin(1, sharpness) : 1);
    reach = clamp(ROUNDING.nose * sharpness, reach, ROUNDING.longest);
    if (edge_is_raised(tarmac, &after->edge))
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

// Where the normals at the ends of an arc meet, if that is about as far off as its radius.
static Vec2 arc_hub(Vec2 start, Vec2 in, Vec2 end, Vec2 out, double radius)
{
    double depth = vec2_dot(vec2_sub(end, start), out) / vec2_dot(left_of(in), out);
    return vec2_add_scaled(start, left_of(in), fabs(depth - radius) < radius / 2 ? depth : radius);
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
    segment.hub = arc_hub(start.position, in, end.position, out, segment.room);
    double handle = segment.room * 4 / 3 * tan(turn / 4);
    const Vec2 controls[] = {start.position, vec2_add_scaled(start.position, in, handle),
                             vec2_add_scaled(end.position, out, -handle), end.position};

    // A pavement that one road lacks ends after the corner.
    double widths[] = {segment.edge.pavement, after->pavement};
    if (fmin(widths[0], widths[1]) <= KERBSTONE)
        widths[0] = widths[1] = fmax(widths[0], widths[1]);
    int steps = (int)ceil(turn / ARC_STEP * clamp(segment.room / 3, 0.6, 1));
    segment.edge.to = start;
    segment.outwards[1] = left_of(in);
    for (int i = 1; i <= steps; i++) {
        double t = (double)i / steps;
        segment.edge.from = segment.edge.to;
        segment.edge.to =
            (StreetPoint){bezier_point(controls, t), lerp(start.height, end.height, t)};
        segment.edge.pavement = lerp(widths[0], widths[1], t - 0.5 / steps);
        segment.outwards[0] = segment.outwards[1];
        segment.outwards[1] = left_of(vec2_unit(bezier_velocity(controls, t)));
        arrput(*list, segment);
    }
}

// Replaces the kerb between two places with an arc, and fills what that cuts off.
static void round_corner(Tarmac *tarmac, const Kerb *kerb, ptrdiff_t corner,
                         const KerbPlace ends[2], KerbSegment **list)
{
    ptrdiff_t first = arrlen(*list);
    add_arc(kerb, ends[0], ends[1], list);
    TarmacEdge owner = segment_at(kerb, ends[0].segment)->edge;
    if (tarmac_precedence(road_of(tarmac, segment_at(kerb, corner))) <
        tarmac_precedence(tarmac->roads[owner.road].road))
        owner.road = segment_at(kerb, corner)->edge.road;
    StreetPoint tip = segment_at(kerb, corner)->edge.from;
    for (ptrdiff_t i = first; i < arrlen(*list); i++)
        tarmac_fill(tarmac, &owner, tip, (*list)[i].edge.from, (*list)[i].edge.to);
    KerbSegment *cut = NULL;
    add_run(kerb, ends[0], ends[1], &cut);
    list_each (segment, cut)
        tarmac_fill(tarmac, &owner, tip, segment->edge.to, segment->edge.from);
    arrfree(cut);
}

// Carries a pavement round a corner, forwards if `way` is 1 or else back, along a kerb that has
// none. It ends where the backs of the two sides meet, so that no slit of grass is left.
static void carry_pavement(const Tarmac *tarmac, Kerb *kerb, ptrdiff_t corner, int way)
{
    const TarmacEdge *sides[] = {&segment_at(kerb, corner - 1)->edge,
                                 &segment_at(kerb, corner)->edge};
    double width = sides[way < 0]->pavement;
    if (width <= KERBSTONE || sides[way > 0]->pavement > KERBSTONE ||
        edge_is_raised(tarmac, sides[1]))
        return;
    double mitre = fmin(width * tan(turn_at(kerb, corner) / 2), ROUNDING.longest);
    double distance = room_from(kerb, corner, way, mitre);
    if (distance < rounding_reach(tarmac, kerb, corner) + KERBSTONE)
        return;
    KerbPlace end = walk(kerb, corner, way, distance);
    ptrdiff_t last = segment_at(kerb, end.segment) - kerb->segments;
    for (ptrdiff_t i = way > 0 ? corner : corner - 1; i != end.segment; i += way)
        kerb->segments[segment_at(kerb, i) - kerb->segments].edge.pavement = width;

    KerbSegment halves[] = {kerb->segments[last], kerb->segments[last]};
    halves[0].edge.to = halves[1].edge.from = point_at(kerb, end);
    halves[0].outwards[1] = halves[1].outwards[0] =
        left_of(edge_direction(&kerb->segments[last].edge));
    halves[way < 0].edge.pavement = width;
    if (fmin(edge_length(&halves[0].edge), edge_length(&halves[1].edge)) < SHORTEST)
        return;
    kerb->segments[last] = halves[1];
    arrins(kerb->segments, last, halves[0]);
}

void kerb_round_corners(Tarmac *tarmac, Kerb *kerb)
{
    for (ptrdiff_t corner = 0; corner < arrlen(kerb->segments); corner++)
        for (int way = -1; way <= 1 && turn_at(kerb, corner) > CORNER_ANGLE; way += 2)
            carry_pavement(tarmac, kerb, corner, way);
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
        round_corner(tarmac, kerb, corner, ends, &rounded);
        done = ends[1];
    }
    add_run(kerb, done, finish, &rounded);
    arrfree(kerb->segments);
    kerb->segments = rounded;
}
