#include "world/lands/towns/riverside.h"

#include <glib.h>

#include "core/geometry/bezier.h"
#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"
#include "core/min_heap.h"
#include "world/lands/towns/links.h"
#include "world/lands/towns/main_roads.h"
#include "world/lands/towns/names.h"

// Metres.
#define LONGEST_BRIDGE 230.0 // from quay to quay
#define BRIDGE_SPACING 170.0
#define OUTER_BRIDGES 290.0 // from each of the ring's, or from a lone one, to the next
#define BRIDGE_HEAD 45.0    // of free ground behind each quay, for the road to run on over
#define GUIDE_AHEAD 30.0    // at which the ring reads its line
#define RING_INLAND 130.0   // from the water, that the ring would keep away from its bridges
#define RING_MARGIN 90.0    // from the site's centre out to the ring, at least
#define STAR_ROOM 190.0     // round a circus

#define SQUARE_ACROSS 0.94 // the cosine of the most that a bridge leans from square to a bank
#define GUIDE_PIECES 24    // in each quarter of the ring
#define ROUNDNESS 0.39     // a handle of this share of its chord makes nearly a quarter circle
#define THROUGH_CHANCE 100
#define STAR_TRIES 200

static const ValueRange STAR_REMOTENESS = {0.55, 0.85};
#define STAR_GRADE 0.06 // at most

// The name of a bridge ends in one of these, whatever road it carries.
static const StreetClass BRIDGE_NAMES = {.suffixes = {"Bridge", "Bridge", "Bridge"}};

// Each pair is for the bank of the site's centre, and then the other.
typedef struct {
    int heads[2];   // nodes on the quays
    Vec2 inland[2]; // unit vectors
} Bridge;

// ---- Bridges

static Vec2 inland_at(const TownDraft *town, Vec2 position)
{
    return vec2_unit(town_ground_gradient(&town->ground, LAYER_SHORE, position));
}

static bool has_room_behind(const TownDraft *town, Vec2 head, Vec2 inland)
{
    Vec2 behind = vec2_add_scaled(head, inland, BRIDGE_HEAD);
    return town_draft_is_free(town, behind, BRIDGE_HEAD / 2) &&
           town_draft_is_dry(town, behind, BRIDGE_HEAD / 2);
}

// Adds one to a list, if it fits at a node of a quay.
static bool try_bridge(TownDraft *town, const StreetClass *street, int node, Bridge **bridges)
{
    Vec2 head = town_draft_node(town, node), inland = inland_at(town, head);
    Vec2 across = vec2_scale(inland, -1);
    list_each (other, *bridges)
        for (int bank = 0; bank < 2; bank++)
            if (vec2_distance(town_draft_node(town, other->heads[bank]), head) < BRIDGE_SPACING)
                return false;
    EdgeHit landing = town_draft_cast_ray(town, vec2_add(head, across), across, LONGEST_BRIDGE);
    if (landing.edge < 0 || vec2_dot(inland_at(town, landing.position), across) < SQUARE_ACROSS ||
        !has_room_behind(town, head, inland) || !has_room_behind(town, landing.position, across) ||
        !link_can_branch(town, node))
        return false;
    Link link;
    link_begin(&link, town, street, AVENUE_GAP, node);
    int far = link_span(&link, town, landing);
    if (far < 0)
        return false;
    RoadProfile profile = street->profile;
    profile.name = names_next_street(town, &BRIDGE_NAMES);
    link_lay(&link, town, far, &profile);
    arrput(*bridges, ((Bridge){{node, far}, {inland, across}}));
    return true;
}

// The river never turns back on its general course, so that tells the banks apart.
static bool is_on_bank_of(const TownDraft *town, const Bridge *bridge, Vec2 position)
{
    Vec2 course = town->region->landform->grain;
    return vec2_cross(course, inland_at(town, position)) * vec2_cross(course, bridge->inland[0]) >
           0;
}

// As nearly as may be so many metres along the river from the first bridge, either way by its sign.
// The first is the nearest to the site's centre.
static bool add_bridge(TownDraft *town, const StreetClass *street, double offset, Bridge **bridges)
{
    Vec2 origin = *bridges ? town_draft_node(town, (*bridges)->heads[0]) : town->site->centre;
    HeapEntry *places = NULL;
    for (int node = 0; node < arrlen(town->graph->nodes); node++) {
        Vec2 here = town_draft_node(town, node), away = vec2_sub(here, origin);
        double shore = town_ground_at(&town->ground, LAYER_SHORE, here);
        if (graph_degree(town->graph, node) != 2 || town_draft_remoteness(town, here) > 1 ||
            fabs(shore - town->spec->seafront_offset) > STREET_STEP ||
            (*bridges && !is_on_bank_of(town, *bridges, here)))
            continue;
        double along = copysign(vec2_length(away), vec2_dot(away, town->region->landform->grain));
        heap_push(&places, (HeapEntry){fabs(along - offset), node});
    }
    bool is_built = false;
    while (arrlen(places) > 0 && !is_built)
        is_built = try_bridge(town, street, heap_pop(places).item, bridges);
    arrfree(places);
    return is_built;
}

// ---- The ring

// Returns a list: a curve from the head of one bridge to that of another, through a point.
static Vec2 *draw_guide(const TownDraft *town, const Bridge ends[2], int bank, Vec2 apex)
{
    Vec2 heads[2], *guide = NULL;
    for (int end = 0; end < 2; end++)
        heads[end] = town_draft_node(town, ends[end].heads[bank]);
    for (int end = 0; end < 2; end++) {
        double handle = ROUNDNESS * vec2_distance(heads[end], apex);
        Vec2 towards = vec2_unit(vec2_sub(heads[end], heads[!end]));
        Vec2 curve[] = {heads[end], vec2_add_scaled(heads[end], ends[end].inland[bank], handle),
                        vec2_add_scaled(apex, towards, handle), apex};
        for (int i = end; i <= GUIDE_PIECES; i++)
            arrput(guide, bezier_point(curve, (double)(end ? GUIDE_PIECES - i : i) / GUIDE_PIECES));
    }
    return guide;
}

// How many of its points are obstructed, steep or needlessly near the water.
static int count_faults(const TownDraft *town, const Vec2 *guide)
{
    int faults = 0;
    list_each (point, guide) {
        double from_end =
            fmin(vec2_distance(*point, guide[0]), vec2_distance(*point, arrlast(guide)));
        faults += 3 * !town_draft_is_free(town, *point, AVENUE_GAP / 2);
        faults += vec2_length(town_draft_slope(town, *point)) > town->kind->ring->max_grade;
        faults += !town_draft_is_dry(town, *point, STREET_STEP);
        faults +=
            town_ground_at(&town->ground, LAYER_SHORE, *point) < fmin(from_end / 2, RING_INLAND);
    }
    return faults;
}

// Returns a list. The first bridge is the middle one, and the next two are the ring's.
static Vec2 *choose_guide(TownDraft *town, const Bridge *bridges, int bank)
{
    Vec2 head = town_draft_node(town, bridges->heads[bank]), *best = NULL;
    double depth = range_pick(town->scheme->ring.depths[bank], &town->random);
    if (bank == 0)
        depth = fmax(depth, vec2_distance(head, town->site->centre) + RING_MARGIN);
    const double scales[] = {1, 1.15, 0.85, 1.3, 0.7, 1.5};
    int least = G_MAXINT;
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++) {
        Vec2 *guide = draw_guide(town, bridges + 1, bank,
                                 vec2_add_scaled(head, bridges->inland[bank], scales[i] * depth));
        int faults = count_faults(town, guide);
        if (faults < least) {
            least = faults;
            arrfree(best);
            best = guide;
        } else {
            arrfree(guide);
        }
    }
    return best;
}

// Either way along it.
static Vec2 steer_by_guide(const TownDraft *town G_GNUC_UNUSED, const Trace *trace, Vec2 position,
                           Vec2 heading)
{
    Vec2 ahead = vec2_add_scaled(position, heading, GUIDE_AHEAD), nearest = trace->guide[0];
    for (const Vec2 *point = trace->guide; point < &arrlast(trace->guide); point++) {
        Vec2 on = vec2_lerp(point[0], point[1], segment_nearest(point[0], point[1], ahead));
        if (vec2_distance(on, ahead) < vec2_distance(nearest, ahead))
            nearest = on;
    }
    return vec2_unit(vec2_sub(nearest, position));
}

// From the other end too, if it does not get there.
static void add_half_ring(TownDraft *town, const Bridge *bridges, int bank)
{
    Vec2 *guide = choose_guide(town, bridges, bank);
    Trace trace = main_roads_trace(town, town->kind->ring, (Vec2){0});
    trace.steer = steer_by_guide;
    trace.guide = guide;
    trace.length = polyline_length(guide);
    trace.extent = INFINITY;
    for (const Bridge *end = bridges + 1; end <= bridges + 2; end++)
        if (link_can_branch(town, end->heads[bank]))
            trace_street(town, &trace, end->heads[bank], end->inland[bank]);
    arrfree(guide);
}

// ---- Avenues

static void run_inland(TownDraft *town, const StreetClass *street, const Bridge *bridge,
                       int through_chance)
{
    for (int bank = 0; bank < 2; bank++) {
        Trace trace = main_roads_trace(town, street, bridge->inland[bank]);
        trace.through_chance = through_chance;
        trace_street(town, &trace, bridge->heads[bank], trace.bearing);
    }
}

// Starts a street at each node of the ring that has the given number of arms.
static void add_radials(TownDraft *town, int arms)
{
    const RoadGraph *graph = town->graph;
    for (int node = 0, count = (int)arrlen(graph->nodes); node < count; node++) {
        Vec2 here = town_draft_node(town, node);
        if (graph_degree(graph, node) != arms ||
            !town_draft_is_ring(town, graph->nodes[node].edges[0]) ||
            town_ground_at(&town->ground, LAYER_SHORE, here) < RING_INLAND)
            continue;
        Vec2 square = vec2_right(graph_direction_from(graph, graph->nodes[node].edges[0], node));
        Vec2 radial = vec2_unit(vec2_sub(here, town->centre));
        square = vec2_scale(square, vec2_dot(square, radial) < 0 ? -1 : 1);
        Trace trace = main_roads_trace(town, town->kind->avenue,
                                       vec2_unit(vec2_add_scaled(square, radial, 0.5)));
        bool has_room = trace_has_room(town, here, trace.bearing, 0);
        for (int other = 0; other < arrlen(graph->nodes) && arms == 2; other++)
            has_room &= graph_degree(graph, other) < 3 ||
                        vec2_distance(town_draft_node(town, other), here) >
                            town->scheme->ring.radial_spacing;
        if (has_room && link_can_branch(town, node))
            trace_street(town, &trace, node, trace.bearing);
    }
}

// On level ground outside the ring. Its first avenue makes for the middle of the town.
static void add_star(TownDraft *town)
{
    const int *cells = town->ground.outwards;
    for (int try = 0; try < STAR_TRIES; try++) {
        int cell = cells[random_int(&town->random, 0, (int)arrlen(cells) - 1)];
        Vec2 here = town_ground_position(&town->ground, cell);
        double remoteness = town_draft_remoteness(town, here);
        if (remoteness < STAR_REMOTENESS.low || remoteness > STAR_REMOTENESS.high ||
            vec2_length(town_draft_slope(town, here)) > STAR_GRADE ||
            !town_draft_is_free(town, here, AVENUE_GAP) ||
            town_draft_nearest_road(town, here, STAR_ROOM).edge >= 0 ||
            town_draft_is_in_ring(town, here) || !town_draft_is_dry(town, here, AVENUE_GAP))
            continue;
        int count = (int)range_pick(town->scheme->avenues, &town->random);
        main_roads_add_fan(town, graph_add_node(town->graph, here),
                           vec2_unit(vec2_sub(town->centre, here)), count);
        return;
    }
}

static void add_ring(TownDraft *town, const Bridge *bridges)
{
    for (int bank = 0; bank < 2; bank++)
        add_half_ring(town, bridges, bank);
    run_inland(town, town->kind->main_route, bridges, 0);
    for (int stars = (int)range_pick(town->scheme->stars, &town->random); stars > 0; stars--)
        add_star(town);
    add_radials(town, 3);
    add_radials(town, 2);
}

void riverside_add_main_roads(TownDraft *town)
{
    const TownKind *kind = town->kind;
    Bridge *bridges = NULL;
    int wanted = (int)range_pick(kind->bridges, &town->random), served = 0;
    int side = random_chance(&town->random, 50) ? 1 : -1;
    double reach = 0;
    add_bridge(town, kind->main_route, 0, &bridges);
    if (bridges && kind->ring) {
        reach = range_pick(town->scheme->ring.reach, &town->random);
        if (add_bridge(town, kind->ring, reach, &bridges) &&
            add_bridge(town, kind->ring, -reach, &bridges))
            served = (int)arrlen(bridges);
    }
    for (int i = (int)arrlen(bridges); i < wanted; i++, side = -side)
        add_bridge(town, kind->main_route, side * (reach + OUTER_BRIDGES), &bridges);
    if (served > 0)
        add_ring(town, bridges);
    for (int i = served; i < arrlen(bridges); i++)
        run_inland(town, kind->main_route, &bridges[i], THROUGH_CHANCE);
    arrfree(bridges);
}
