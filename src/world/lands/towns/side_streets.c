#include "world/lands/towns/side_streets.h"

#include <glib.h>

#include "core/geometry/rotation.h"
#include "core/min_heap.h"
#include "core/noise.h"
#include "world/lands/towns/districts.h"
#include "world/lands/towns/links.h"
#include "world/lands/towns/tracing.h"

// Metres.
#define DISTRICT_AHEAD 30.0 // at which a street reads the pattern
#define STREET_GAP 36.0     // between centre lines, at least: room for a row of houses
#define ALLEY_GAP 19.0
#define ALLEY_SPACING 140.0
#define LONGEST_ALLEY 110.0
#define LONGEST_STREET 900.0
static const ValueRange CLOSE_LENGTH = {50, 120};

static const ValueRange THINNING_ZONE = {0.8, 1.05}; // remoteness

#define SQUARE_ENOUGH 0.8  // the cosine of the most that a street leans from square to its parent
#define THINNING 0.45      // the share by which spacing has grown at the town's edge
#define INFILL_MARGIN 0.03 // grade
#define CROSS_DELAY 1.5    // generations of long streets that are laid before a cross street
#define ALLEY_TRIES 30     // for each that is wanted

static const StreetClass ALLEY = {
    .profile = {ROAD_SERVICE, 5.5, {1, 1}},
    .max_grade = 0.2,
    .earthworks = 1,
    .least_radius = 30,
};

// A place from which a street might branch.
typedef struct {
    int node;
    Vec2 heading;
    bool is_cross;    // and not a long street
    bool is_on_close; // and so it is another
    int depth;        // in streets, from a main road
} Seed;

typedef struct {
    TownDraft *town;
    double tightness;
    Seed *seeds;      // a list
    HeapEntry *queue; // of them
} Grower;

static const TownDistrict *district_ahead(const TownDraft *town, Vec2 position, Vec2 heading)
{
    return district_at(town, vec2_add_scaled(position, heading, DISTRICT_AHEAD));
}

static Vec2 steer_by_pattern(const TownDraft *town, const Trace *trace G_GNUC_UNUSED, Vec2 position,
                             Vec2 heading)
{
    const TownDistrict *district = district_ahead(town, position, heading);
    if (!district)
        return heading;
    bool is_cross;
    Vec2 midway = vec2_add_scaled(position, heading, STREET_STEP / 2);
    return grid_direction(district_axis(town, district, midway), heading, &is_cross);
}

// On both sides of every node from `first` on. Long streets are laid before those that cross them.
static void sow(Grower *grower, int first, int depth, bool is_on_close)
{
    const TownDraft *town = grower->town;
    const RoadGraph *graph = town->graph;
    for (int node = first; node < arrlen(graph->nodes); node++) {
        Vec2 position = town_draft_node(town, node);
        if (graph_degree(graph, node) == 0 || town_draft_remoteness(town, position) > town->extent)
            continue;
        Vec2 out = vec2_right(graph_direction_from(graph, graph->nodes[node].edges[0], node));
        for (int side = 0; side < 2; side++, out = vec2_scale(out, -1)) {
            const TownDistrict *district = district_ahead(town, position, out);
            if (!district)
                continue;
            Seed seed = {.node = node, .is_on_close = is_on_close, .depth = depth};
            seed.heading =
                grid_direction(district_axis(town, district, position), out, &seed.is_cross);
            if (vec2_dot(seed.heading, out) < SQUARE_ENOUGH)
                continue;
            seed.is_cross |= is_on_close;
            heap_push(&grower->queue,
                      (HeapEntry){depth + CROSS_DELAY * seed.is_cross, (int)arrlen(grower->seeds)});
            arrput(grower->seeds, seed);
        }
    }
}

// Whether a close would run on far enough past a node for a branch there to make a fork.
static bool can_fork(const TownDraft *town, int node)
{
    bool fits = graph_degree(town->graph, node) > 1;
    list_each (edge, town->graph->nodes[node].edges) {
        GraphChain road = town_draft_follow(town, node, *edge, CLOSE_LENGTH.low);
        fits &=
            road.length >= CLOSE_LENGTH.low || graph_degree(town->graph, arrlast(road.nodes)) > 1;
        graph_chain_free(&road);
    }
    return fits;
}

static void sprout(Grower *grower, Seed seed)
{
    TownDraft *town = grower->town;
    Vec2 position = town_draft_node(town, seed.node);
    const TownDistrict *district = district_ahead(town, position, seed.heading);
    if (!district)
        return;
    const DistrictStyle *style = district->style;
    double thinning = 1 + THINNING * smoothstep(THINNING_ZONE.low, THINNING_ZONE.high,
                                                town_draft_remoteness(town, position));
    double spacing = style->spacing[seed.is_cross] * district->scale * thinning * grower->tightness;
    // The gaps that a pattern leaves are on the steepest ground, which must be taken aslant.
    bool is_infill = grower->tightness < 1;
    if (is_infill || style->street->easy_grade > 0)
        seed.heading = trace_ease_start(town, style->street, position, seed.heading);
    double gap = STREET_GAP - style->squeeze;
    if (!trace_has_room(town, position, seed.heading, fmax(spacing, gap + STREET_STEP)) ||
        !link_can_branch(town, seed.node) || (seed.is_on_close && !can_fork(town, seed.node)))
        return;

    Trace trace = {.street = style->street,
                   .steer = steer_by_pattern,
                   .gap = gap,
                   .length = style->longest > 0 ? style->longest : LONGEST_STREET,
                   .easy_grade = is_infill ? style->street->max_grade - INFILL_MARGIN : 0,
                   .extent = town->extent,
                   .through_chance = style->through_chance[seed.is_cross]};
    if (seed.is_on_close || (seed.is_cross && random_chance(&town->random, style->close_chance))) {
        trace.street = town->spec->close;
        trace.length = range_pick(CLOSE_LENGTH, &town->random);
        if (style->branch_chance > 0 && !seed.is_on_close)
            trace.length += CLOSE_LENGTH.low;
        trace.ending = END_DEAD;
    }
    trace.profile = trace.street->profile;
    int first = (int)arrlen(town->graph->nodes);
    if (trace_street(town, &trace, seed.node, seed.heading) == 0)
        return;
    Vec2 back = vec2_scale(seed.heading, -1);
    if (district_ahead(town, position, back) == district &&
        random_chance(&town->random, trace.through_chance) && link_can_branch(town, seed.node))
        trace_street(town, &trace, seed.node, back);
    bool is_close = trace.ending == END_DEAD;
    if (!is_close ||
        (style->branch_chance > 0 && random_chance(&town->random, style->branch_chance)))
        sow(grower, first, seed.depth + 1, is_close);
}

void side_streets_grow(TownDraft *town, double tightness)
{
    Grower grower = {.town = town, .tightness = tightness};
    sow(&grower, 0, 0, false);
    while (arrlen(grower.queue) > 0)
        sprout(&grower, grower.seeds[heap_pop(grower.queue).item]);
    arrfree(grower.seeds);
    arrfree(grower.queue);
}

// ---- Short cuts

static Vec2 steer_straight(const TownDraft *town G_GNUC_UNUSED, const Trace *trace G_GNUC_UNUSED,
                           Vec2 position G_GNUC_UNUSED, Vec2 heading)
{
    return heading;
}

static Vec2 steer_winding(const TownDraft *town, const Trace *trace, Vec2 position,
                          Vec2 heading G_GNUC_UNUSED)
{
    const double size = 70, turns = 0.14;
    return vec2_turned(trace->bearing,
                       turns * noise_at((uint32_t)town->site->seed + 3, position, size));
}

static bool try_short_cut(TownDraft *town, Trace trace, int node)
{
    trace.profile = trace.street->profile;
    trace.gap = ALLEY_GAP;
    trace.extent = INFINITY;
    trace.ending = END_ON_ROAD;
    return graph_degree(town->graph, node) > 1 && link_can_branch(town, node) &&
           trace_street(town, &trace, node, trace.bearing) > 0;
}

static void add_park_path(TownDraft *town, const Park *park)
{
    const int directions = 32, stride = 13;
    for (int i = 0; i < directions; i++) {
        Vec2 out = vec2_from_turns((double)(i * stride) / directions);
        EdgeHit gate = town_draft_cast_ray(town, park->centre, out, 3 * park->radius);
        Trace trace = {.street = town->spec->park_path,
                       .steer = steer_winding,
                       .bearing = vec2_scale(out, -1),
                       .length = 5 * park->radius};
        if (gate.edge >= 0 && try_short_cut(town, trace, town->graph->edges[gate.edge].from))
            return;
    }
}

// From a random street, and aslant as often as not. Returns false if it does not fit.
static bool add_alley(TownDraft *town, Vec2 **others)
{
    int edge = town->entries[random_int(&town->random, 0, (int)arrlen(town->entries) - 1)].edge;
    int node = town->graph->edges[edge].from;
    if (node < 0)
        return false;
    Vec2 position = town_draft_node(town, node);
    list_each (other, *others)
        if (vec2_distance(*other, position) < ALLEY_SPACING)
            return false;
    const double turns[] = {0.25, -0.25, 0.145, -0.145, 0.355, -0.355};
    Vec2 along = graph_direction_from(town->graph, edge, node);
    Trace trace = {.street = &ALLEY,
                   .steer = steer_straight,
                   .bearing = vec2_turned(along, turns[random_int(&town->random, 0, 5)]),
                   .length = LONGEST_ALLEY};
    if (!try_short_cut(town, trace, node))
        return false;
    arrput(*others, position);
    return true;
}

void side_streets_add_short_cuts(TownDraft *town)
{
    list_each (park, town->parks)
        add_park_path(town, park);
    int wanted = (int)range_pick(town->kind->alleys, &town->random);
    Vec2 *alleys = NULL;
    for (int try = 0; try < ALLEY_TRIES * wanted && arrlen(alleys) < wanted && town->entries; try++)
        add_alley(town, &alleys);
    arrfree(alleys);
}
