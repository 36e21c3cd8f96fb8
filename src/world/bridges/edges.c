#include "world/bridges/edges.h"

#include "core/list.h"
#include "physics/obb.h"
#include "world/model/road_surface.h"

// Metres.
static const struct {
    double same_level; // decks that differ by less are one surface
    double probe;      // outside an edge, at which another deck covers it
    double shortest;   // of an edge that is worth building
    double headroom;   // to keep clear above any tarmac
    double overlap;    // by which a wall may stand on the edge of tarmac
} EDGE = {.same_level = 0.6, .probe = 0.05, .shortest = 0.25, .headroom = 3.9, .overlap = 0.1};

// Metres. On a ramp it rises out of the ground, to its full height where the road is `full_at`.
static const struct {
    double height, lowest, starts_at, full_at;
    double post; // that must be free above it, so that no post shows through a deck
} PARAPET = {.height = 0.95, .lowest = 0.3, .starts_at = 0.1, .full_at = 1.2, .post = 0.4};

static const struct {
    double gap, step; // metres between two ends, across the ground and in height
    double turn;      // the cosine of the sharpest corner
} WELD = {.gap = 0.6, .step = 0.35, .turn = -0.2};

// Takes a part out of a list of disjoint intervals.
static void intervals_remove(Interval **list, Interval part)
{
    for (ptrdiff_t i = arrlen(*list) - 1; i >= 0 && part.enter < part.leave; i--) {
        Interval whole = (*list)[i];
        if (part.leave <= whole.enter || part.enter >= whole.leave)
            continue;
        arrdelswap(*list, i);
        if (whole.enter < part.enter)
            arrput(*list, ((Interval){whole.enter, part.enter}));
        if (part.leave < whole.leave)
            arrput(*list, ((Interval){part.leave, whole.leave}));
    }
}

// Returns a list of the parts of the whole that a list of intervals leaves out.
static Interval *intervals_inverse(const Interval *intervals)
{
    Interval *rest = NULL;
    arrput(rest, ((Interval){0, 1}));
    list_each (part, intervals)
        intervals_remove(&rest, *part);
    return rest;
}

static Vec2 edge_point(const DeckEdge *edge, double t)
{
    return vec2_lerp(edge->ends[0], edge->ends[1], t);
}

static Vec2 edge_inward(const DeckEdge *edge)
{
    return vec2_right(vec2_unit(vec2_sub(edge->ends[1], edge->ends[0])));
}

static DeckEdge edge_part(const DeckEdge *edge, Interval part, EdgeKind kind)
{
    DeckEdge cut = *edge;
    cut.kind = kind;
    for (int end = 0; end < 2; end++) {
        double t = end ? part.leave : part.enter;
        cut.ends[end] = edge_point(edge, t);
        cut.inward[end] = t == end ? edge->inward[end] : edge_inward(edge);
        cut.heights[end] = lerp(edge->heights[0], edge->heights[1], t);
        cut.parapets[end] = lerp(edge->parapets[0], edge->parapets[1], t);
    }
    return cut;
}

static DeckEdge whole_edge(const Deck *deck, int corner)
{
    const Vec2 *corners = deck->outline.corners;
    int count = deck->outline.count, next = (corner + 1) % count;
    DeckEdge edge = {.ends = {corners[corner], corners[next]},
                     .heights = {deck->heights[corner], deck->heights[next]},
                     .is_bridge = deck->is_bridge,
                     .spans = deck->spans,
                     .style = deck->style};
    Vec2 inward = edge_inward(&edge);
    for (int end = 0; end < 2; end++) {
        Vec2 neighbour = corners[(end ? next + 1 : corner + count - 1) % count];
        Vec2 seam = vec2_unit(vec2_sub(neighbour, edge.ends[end]));
        double cosine = vec2_dot(seam, inward);
        edge.inward[end] = cosine > M_SQRT1_2 ? vec2_scale(seam, 1 / cosine) : inward;
        double grown = (edge.heights[end] - PARAPET.starts_at) / PARAPET.full_at;
        edge.parapets[end] =
            lerp(PARAPET.lowest, PARAPET.height, deck->is_bridge ? 1 : clamp(grown, 0, 1));
    }
    return edge;
}

// The part of an edge, moved so many metres inwards, that lies in a polygon.
static Interval edge_clip(const DeckEdge *edge, double inset, const ConvexPolygon *polygon)
{
    Vec2 shift = vec2_scale(edge_inward(edge), inset);
    return convex_clip_segment(polygon, vec2_add(edge->ends[0], shift),
                               vec2_add(edge->ends[1], shift), 0.01);
}

// The part of an edge from which a car could drive onto another deck.
static Interval part_joined(const DeckEdge *edge, const Deck *own, const Deck *other)
{
    // Where a junction's edge runs along a road's, the road keeps its own.
    double inset = own->is_junction && !other->is_junction ? EDGE.probe / 2 : -EDGE.probe;
    Interval part = edge_clip(edge, inset, &other->outline);
    double middle = (part.enter + part.leave) / 2;
    if (part.enter < part.leave &&
        fabs(deck_height_at(other, edge_point(edge, middle)) -
             lerp(edge->heights[0], edge->heights[1], middle)) < EDGE.same_level)
        return part;
    return (Interval){0};
}

Solid edge_solid(const DeckEdge *edge)
{
    Solid solid = {.kind = SOLID_PARAPET, .footprint = {{edge->ends[0], edge->ends[1]}, 4}};
    for (int end = 0; end < 2; end++)
        solid.footprint.corners[3 - end] =
            vec2_add_scaled(edge->ends[end], edge->inward[end], PARAPET_WIDTH);
    solid.footprint.count = convex_hull(solid.footprint.corners, 4);
    solid.box = points_bounds(solid.footprint.corners, solid.footprint.count);
    double low = fmin(edge->heights[0], edge->heights[1]);
    double top = fmax(edge->heights[0] + edge->parapets[0], edge->heights[1] + edge->parapets[1]);
    solid.base = edge->spans ? low : 0;
    solid.height = (edge->kind == EDGE_ABUTMENT ? low - DECK_DEPTH : top) - solid.base;
    return solid;
}

// The part of an edge whose solid would be in the way of traffic on a road's deck.
static Interval part_obstructing(const DeckEdge *edge, const Solid *solid, const Deck *deck)
{
    const DeckAxis *axis = &deck->axis;
    double top = solid->base + solid->height + (edge->kind == EDGE_PARAPET ? PARAPET.post : 0);
    if (solid->base >= fmax(axis->heights[0], axis->heights[1]) + EDGE.headroom ||
        top <= fmin(axis->heights[0], axis->heights[1]) + EDGE.overlap)
        return (Interval){0};
    // Lengthened under a bridge, to close the wedge on the outside of a bend.
    Vec2 run = vec2_sub(axis->ends[1], axis->ends[0]);
    double extra = solid->base > axis->heights[0] + EDGE.same_level ? deck->road->width / 4 : 0;
    ConvexPolygon tarmac =
        obb_polygon((Obb){vec2_lerp(axis->ends[0], axis->ends[1], 0.5), vec2_unit(run),
                          vec2_length(run) / 2 + extra, deck->road->width / 2 - EDGE.overlap});
    Interval outer = edge_clip(edge, 0, &tarmac), inner = edge_clip(edge, PARAPET_WIDTH, &tarmac);
    if (outer.enter >= outer.leave || inner.enter >= inner.leave)
        return outer.enter < outer.leave ? outer : inner;
    return (Interval){fmin(outer.enter, inner.enter), fmax(outer.leave, inner.leave)};
}

static void add_parts(const DeckEdge *edge, const Interval *parts, EdgeKind kind, DeckEdge **list)
{
    double length = vec2_distance(edge->ends[0], edge->ends[1]);
    list_each (part, parts)
        if ((part->leave - part->enter) * length >= EDGE.shortest)
            arrput(*list, edge_part(edge, *part, kind));
}

// Appends an edge, left unfenced wherever it is in the way of traffic.
static void add_clear_of_tarmac(const DeckEdge *edge, const Deck *decks, DeckEdge **list)
{
    Solid solid = edge_solid(edge);
    if (solid.height <= 0)
        return;
    Interval *clear = intervals_inverse(NULL);
    list_each (deck, decks)
        if (deck->road && aabb_touches(deck->bounds, aabb_grow(solid.box, DECK_MARGIN)))
            intervals_remove(&clear, part_obstructing(edge, &solid, deck));
    add_parts(edge, clear, edge->kind, list);
    Interval *blocked = intervals_inverse(clear);
    if (edge->kind == EDGE_PARAPET)
        add_parts(edge, blocked, EDGE_UNFENCED, list);
    arrfree(blocked);
    arrfree(clear);
}

// Whether it runs along a road, and not across one.
static bool is_side(const DeckEdge *edge, const Deck *deck)
{
    Vec2 along = vec2_unit(vec2_sub(deck->axis.ends[1], deck->axis.ends[0]));
    return !deck->is_junction && fabs(vec2_dot(edge_inward(edge), along)) < M_SQRT1_2;
}

static void add_edge(Deck *deck, int corner, const Deck *decks, DeckEdge **list)
{
    DeckEdge edge = whole_edge(deck, corner), *parts = NULL;
    Aabb reach = aabb_grow(aabb_spanning(edge.ends[0], edge.ends[1]), 2 * EDGE.probe);
    // Its top is open where no deck joins it, and its wall where none that stands on walls does.
    Interval *open = intervals_inverse(NULL), *walled = intervals_inverse(NULL);
    list_each (other, decks) {
        if (other == deck || !aabb_touches(other->bounds, reach))
            continue;
        Interval joined = part_joined(&edge, deck, other);
        intervals_remove(&open, joined);
        if (!other->spans)
            intervals_remove(&walled, joined);
    }
    list_each (part, open)
        intervals_remove(&walled, *part);
    add_parts(&edge, open, EDGE_PARAPET, &parts);
    if (!deck->spans)
        add_parts(&edge, walled, EDGE_ABUTMENT, &parts);
    Interval *shared = intervals_inverse(open);
    deck->has_joint |= is_side(&edge, deck) && arrlen(shared) > 0;
    arrfree(shared);
    list_each (part, parts)
        add_clear_of_tarmac(part, decks, list);
    arrfree(parts);
    arrfree(walled);
    arrfree(open);
}

void edges_add(Deck *deck, const Deck *decks, DeckEdge **list)
{
    for (int corner = 0; corner < deck->outline.count; corner++)
        add_edge(deck, corner, decks, list);
}

// The parapet that starts nearest to the end of one, or NULL.
static DeckEdge *next_parapet(const DeckEdge *edge, DeckEdge *edges)
{
    DeckEdge *next = NULL;
    double least = WELD.gap;
    list_each (other, edges) {
        Vec2 gap = vec2_sub(other->ends[0], edge->ends[1]);
        if (vec2_dot(gap, gap) < least * least && other != edge && other->kind == EDGE_PARAPET &&
            fabs(other->heights[0] - edge->heights[1]) < WELD.step &&
            vec2_dot(edge_inward(other), edge_inward(edge)) > WELD.turn) {
            least = vec2_length(gap);
            next = other;
        }
    }
    return next;
}

DeckEdge *edges_welded(const DeckEdge *edges)
{
    DeckEdge *welded = NULL;
    list_each (edge, edges)
        arrput(welded, *edge);
    list_each (edge, welded) {
        DeckEdge *next = edge->kind == EDGE_PARAPET ? next_parapet(edge, welded) : NULL;
        if (!next)
            continue;
        Vec2 before = edge_inward(edge), after = edge_inward(next);
        // The shorter one moves less, so that it keeps its direction.
        double length = vec2_distance(edge->ends[0], edge->ends[1]);
        double t = length / (length + vec2_distance(next->ends[0], next->ends[1]));
        edge->ends[1] = next->ends[0] = vec2_lerp(edge->ends[1], next->ends[0], t);
        edge->heights[1] = next->heights[0] = lerp(edge->heights[1], next->heights[0], t);
        edge->parapets[1] = next->parapets[0] = lerp(edge->parapets[1], next->parapets[0], t);
        edge->inward[1] = next->inward[0] =
            vec2_scale(vec2_add(before, after), 1 / (1 + vec2_dot(before, after)));
    }
    return welded;
}
