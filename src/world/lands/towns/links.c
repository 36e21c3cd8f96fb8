#include "world/lands/towns/links.h"

#include <glib.h>
#include <string.h>

#include "core/geometry/bezier.h"
#include "core/min_heap.h"

// Metres.
#define FREEBOARD 1.0     // from the water up to a street
#define BANK 14.0         // of dry ground round a junction
#define NODE_SNAP 2.5     // by which a bend is moved to make a junction
#define SHORTEST_END 30.0 // of a dead end
#define GRADE_REACH 200.0 // beyond which the level part of a junction makes little difference
#define CURVE_STEP 6.0
#define TIGHTEST_JOIN 19.0 // the radius of a bend into a junction
#define BRIDGE_SPACING 170.0

#define CONE 0.74          // the sine of the least angle between two arms of a junction
#define MOST_SHEAR 0.2     // metres sideways for each along, by which a whole link is swung
#define STEEPEST_SIDE 0.44 // grade of the hillside that a street may cross
#define STEEPEST_MAIN_SIDE 0.62
#define STEEPEST_DECK 0.09 // grade
#define BEND_SHARE 0.4     // of the way ahead to its target, at which a link turns
#define MOST_ARMS 4
#define JOIN_TRIES 5

// What the natural ground may do between two junctions, which are level.
static const struct {
    double grade, main_grade; // of the road between them
    double level;             // metres of it that they and its vertical curves take
    double slack;             // metres of cut and fill
} CLIMB = {.grade = 0.235, .main_grade = 0.165, .level = 29, .slack = 1.5};

// In steps.
static const struct {
    int shortest, approach; // the second is from its start to the water, at most
    int wet, main_wet;      // at most, and for a main road
} BRIDGE = {.shortest = 5, .approach = 4, .wet = 4, .main_wet = 9};

// ---- The ground

static bool is_dry(TerrainPoint point)
{
    return point.height > point.water + FREEBOARD;
}

static double ground_height(const TownDraft *town, Vec2 position)
{
    return town_draft_terrain(town, position).height;
}

static bool can_climb(const RoadProfile *profile, double rise, double length)
{
    double grade = profile->kind == ROAD_AVENUE ? CLIMB.main_grade : CLIMB.grade;
    return fabs(rise) <= CLIMB.slack + grade * (length - CLIMB.level);
}

static bool may_pass(const Link *link, const TownDraft *town, Vec2 position)
{
    const RoadProfile *profile = &link->street->profile;
    list_each (park, town->parks)
        if (profile->kind != ROAD_SERVICE && vec2_distance(park->centre, position) < park->radius)
            return false;
    return link->count < MAX_LINK_POINTS &&
           town_draft_is_free(town, position,
                              profile_outer_half_width(profile) + TURNING_RADIUS / 2);
}

static const LinkPoint *tip(const Link *link)
{
    return &link->points[link->count - 1];
}

static void append(Link *link, LinkPoint point)
{
    point.along = tip(link)->along + vec2_distance(tip(link)->position, point.position);
    link->points[link->count++] = point;
}

void link_begin(Link *link, const TownDraft *town, const StreetClass *street, double gap, int node)
{
    Vec2 position = town_draft_node(town, node);
    link->street = street;
    link->gap = gap;
    link->from = node;
    link->count = 1;
    double height = ground_height(town, position);
    link->points[0] = (LinkPoint){position, height, height};
}

bool link_extend(Link *link, const TownDraft *town, Vec2 position)
{
    const StreetClass *street = link->street;
    if (!may_pass(link, town, position) ||
        vec2_length(town_draft_slope(town, position)) >
            (street->profile.kind == ROAD_AVENUE ? STEEPEST_MAIN_SIDE : STEEPEST_SIDE))
        return false;
    TerrainPoint ground = town_draft_terrain(town, position);
    double run = vec2_distance(tip(link)->position, position);
    double height = approach(tip(link)->height, ground.height, street->max_grade * run);
    if (!is_dry(ground) || fabs(ground.height - height) > street->earthworks)
        return false;
    append(link, (LinkPoint){position, ground.height, height});
    return true;
}

// ---- Room

// Near a junction the gap narrows to a cone, which also keeps the arms apart.
static bool is_clear(const Link *link, TownDraft *town, Vec2 position, double from_junction)
{
    return town_draft_nearest_road(town, position, fmin(link->gap, CONE * from_junction)).edge < 0;
}

bool link_tip_is_clear(const Link *link, TownDraft *town)
{
    const LinkPoint *last = tip(link);
    for (const LinkPoint *point = link->points; point->along < last->along - 2 * link->gap; point++)
        if (vec2_distance(point->position, last->position) < link->gap)
            return false;
    return is_clear(link, town, last->position, last->along);
}

bool link_bridge(Link *link, TownDraft *town, Vec2 heading)
{
    const LinkPoint bank = *tip(link);
    bool is_main = link->street->profile.kind == ROAD_AVENUE;
    list_each (other, town->bridges)
        if (!is_main && vec2_distance(*other, bank.position) < BRIDGE_SPACING)
            return false;
    int wet = 0, dry = 0, steps = 0, count = link->count;
    TerrainPoint far = {0};
    int most = is_main ? BRIDGE.main_wet : BRIDGE.wet;
    while (steps < most + 2 * BRIDGE.approach && (wet == 0 || dry < 2 || steps < BRIDGE.shortest)) {
        Vec2 next = vec2_add_scaled(bank.position, heading, ++steps * STREET_STEP);
        far = town_draft_terrain(town, next);
        wet += terrain_is_wet(far);
        dry = is_dry(far) &&
                      (dry > 0 || far.height > bank.height - STEEPEST_DECK * steps * STREET_STEP)
                  ? dry + 1
                  : 0;
        if (wet == 0 && steps > BRIDGE.approach)
            return false;
    }
    if (wet > most || dry < 2 || bank.along < STREET_STEP ||
        fabs(far.height - bank.height) > STEEPEST_DECK * steps * STREET_STEP)
        return false;
    for (int i = 1; i <= steps; i++) {
        Vec2 next = vec2_add_scaled(bank.position, heading, i * STREET_STEP);
        bool fits = may_pass(link, town, next);
        double deck = lerp(bank.height, far.height, (double)i / steps);
        if (fits)
            append(link, (LinkPoint){next, deck, deck, .is_bridge = i < steps});
        if (!fits || !is_clear(link, town, next, fmin(tip(link)->along, 2 * STREET_STEP))) {
            link->count = count;
            return false;
        }
    }
    return true;
}

// ---- Junctions

static bool has_junction_near(TownDraft *town, Vec2 position, int except)
{
    const int *edges = town_draft_edges_in(town, aabb_around(position, JUNCTION_SPACING));
    list_each (edge, edges) {
        const int ends[] = {town->graph->edges[*edge].from, town->graph->edges[*edge].to};
        for (int i = 0; i < 2; i++)
            if (ends[i] != except &&
                vec2_distance(town_draft_node(town, ends[i]), position) < JUNCTION_SPACING &&
                town_draft_is_junction(town, ends[i]))
                return true;
    }
    return false;
}

static bool takes_junctions(const GraphEdge *edge)
{
    return !edge->profile.roundabout && edge->structure == STRUCTURE_NONE && edge->layer == 0 &&
           edge->profile.kind != ROAD_SERVICE;
}

// A new junction levels some of the road that it is on, which makes the rest steeper.
static bool can_split(TownDraft *town, int edge, Vec2 position)
{
    const GraphEdge *ends = &town->graph->edges[edge];
    if (!takes_junctions(ends) || !town_draft_is_free(town, position, 0) ||
        has_junction_near(town, position, -1))
        return false;
    double height = ground_height(town, position);
    for (int side = 0; side < 2; side++) {
        int behind = side ? ends->from : ends->to;
        GraphChain road = town_draft_follow(town, behind, edge, GRADE_REACH);
        double length = road.length - vec2_distance(town_draft_node(town, behind), position);
        double rise = ground_height(town, town_draft_node(town, arrlast(road.nodes))) - height;
        graph_chain_free(&road);
        if (!can_climb(&ends->profile, rise, length))
            return false;
    }
    return town_draft_is_dry(town, position, BANK);
}

bool link_can_branch(TownDraft *town, int node)
{
    const GraphNode *at = &town->graph->nodes[node];
    if (arrlen(at->edges) == 0 || arrlen(at->edges) >= MOST_ARMS)
        return false;
    if (!town_draft_is_junction(town, node))
        return can_split(town, at->edges[0], at->position);
    list_each (edge, at->edges)
        if (!takes_junctions(&town->graph->edges[*edge]))
            return false;
    return town_draft_is_free(town, at->position, 0) &&
           (arrlen(at->edges) != 2 || (!has_junction_near(town, at->position, node)));
}

// Whether a link that ends on a road keeps clear of all roads on its way, from a point on.
static bool is_sound(const Link *link, TownDraft *town, int first)
{
    const LinkPoint *start = link->points, *end = tip(link);
    if (!can_climb(&link->street->profile, end->ground - start->ground, end->along) ||
        vec2_distance(start->position, end->position) < JUNCTION_SPACING)
        return false;
    for (const LinkPoint *point = end - 1; point >= start + first; point--) {
        double from_junction = fmin(point->along, end->along - point->along);
        if (!is_clear(link, town, point->position,
                      point->is_bridge ? fmin(from_junction, 2 * STREET_STEP) : from_junction))
            return false;
    }
    return true;
}

static bool run_straight(Link *link, const TownDraft *town, Vec2 to)
{
    Vec2 from = tip(link)->position;
    int steps = (int)(vec2_distance(from, to) / STREET_STEP) + 1;
    for (int i = 1; i <= steps; i++)
        if (!link_extend(link, town, vec2_lerp(from, to, (double)i / steps)))
            return false;
    return true;
}

// Swings the whole link about its start, so that a straight street stays straight.
static bool swing_to(Link *joined, const Link *link, TownDraft *town, Vec2 heading, Vec2 target)
{
    Vec2 offset = vec2_sub(target, tip(link)->position);
    double ahead = vec2_dot(offset, heading), aside = vec2_cross(heading, offset);
    double length = tip(link)->along + ahead;
    // One that carries on from a dead end would get a kink there.
    double most = graph_degree(town->graph, link->from) == 1 ? MOST_SHEAR / 4 : MOST_SHEAR;
    if (ahead < STREET_STEP / 2 || fabs(aside) > most * length)
        return false;
    joined->count = 1;
    for (const LinkPoint *point = link->points + 1; point <= tip(link); point++) {
        double shift = aside * point->along / length;
        Vec2 moved = vec2_add_scaled(point->position, vec2_right(heading), shift);
        if (point->is_bridge || fabs(shift) < 0.01)
            append(joined,
                   (LinkPoint){moved, point->ground, point->height, .is_bridge = point->is_bridge});
        else if (!link_extend(joined, town, moved))
            return false;
    }
    return run_straight(joined, town, target) && is_sound(joined, town, 1);
}

// Leaves the link at one of its points, by a bend and then a straight.
static bool bend_to(Link *joined, const Link *link, TownDraft *town, int last, Vec2 heading,
                    Vec2 target)
{
    Vec2 from = link->points[last].position;
    if (last > 0)
        heading = vec2_unit(vec2_sub(from, link->points[last - 1].position));
    double ahead = vec2_dot(vec2_sub(target, from), heading);
    double tangent = fmax(BEND_SHARE * ahead,
                          fmin(ahead, fabs(vec2_cross(heading, vec2_sub(target, from))) / 2));
    Vec2 corner = vec2_add_scaled(from, heading, tangent);
    Vec2 onward = vec2_unit(vec2_sub(target, corner));
    double sine = fabs(vec2_cross(heading, onward)), cosine = vec2_dot(heading, onward);
    if (ahead < STREET_STEP || link->points[last].is_bridge ||
        tangent * (1 + cosine) < fmax(TIGHTEST_JOIN, link->street->least_radius / 2) * sine ||
        vec2_distance(corner, target) < tangent + STREET_STEP)
        return false;

    Vec2 to = vec2_add_scaled(corner, onward, tangent);
    Vec2 curve[] = {from, vec2_lerp(from, corner, 0.6), vec2_lerp(to, corner, 0.6), to};
    joined->count = last + 1;
    memcpy(joined->points, link->points, (size_t)joined->count * sizeof *link->points);
    int steps = (int)(2 * tangent / (sine > 0.5 ? CURVE_STEP : STREET_STEP)) + 1;
    for (int i = 1; i <= steps; i++)
        if (!link_extend(joined, town, bezier_point(curve, (double)i / steps)))
            return false;
    return run_straight(joined, town, target) && is_sound(joined, town, 1);
}

// Two streets that meet end to end make a corner, which must have room to be rounded.
static bool is_sharp_corner(const Link *link, const TownDraft *town, int node)
{
    if (node < 0 || graph_degree(town->graph, node) != 1)
        return false;
    Vec2 onward = graph_direction_from(town->graph, town->graph->nodes[node].edges[0], node);
    return vec2_dot(vec2_unit(vec2_sub(tip(link)->position, tip(link)[-1].position)), onward) <
           SHARPEST_CORNER;
}

// `node` is the one at the target, or -1.
static bool reach_target(Link *link, TownDraft *town, Vec2 heading, Vec2 target, int node)
{
    Link joined;
    link_begin(&joined, town, link->street, link->gap, link->from);
    bool reached = swing_to(&joined, link, town, heading, target);
    for (int back = 4; back >= 0 && !reached; back -= 4)
        reached = bend_to(&joined, link, town, MAX(link->count - 1 - back, 0), heading, target);
    reached = reached && !is_sharp_corner(&joined, town, node);
    if (reached)
        *link = joined;
    return reached;
}

// A bend that is very near is moved there, so that no edge is tiny.
static int make_junction(TownDraft *town, EdgeHit point)
{
    const int ends[] = {town->graph->edges[point.edge].from, town->graph->edges[point.edge].to};
    for (int i = 0; i < 2; i++) {
        if (vec2_distance(town_draft_node(town, ends[i]), point.position) < NODE_SNAP) {
            town->graph->nodes[ends[i]].position = point.position;
            return ends[i];
        }
    }
    return town_draft_split_edge(town, point.edge, point.position);
}

// Returns a heap of the nodes that a link might end at, the straightest first.
static HeapEntry *find_targets(const Link *link, TownDraft *town, Vec2 heading, double reach,
                               double swerve)
{
    HeapEntry *targets = NULL;
    Vec2 from = tip(link)->position;
    const int *edges = town_draft_edges_in(town, aabb_around(from, reach));
    list_each (edge, edges) {
        const int ends[] = {town->graph->edges[*edge].from, town->graph->edges[*edge].to};
        for (int i = 0; i < 2; i++) {
            Vec2 offset = vec2_sub(town_draft_node(town, ends[i]), from);
            double ahead = vec2_dot(offset, heading), aside = fabs(vec2_cross(heading, offset));
            double bonus = town_draft_is_junction(town, ends[i]) ? STREET_STEP / 2 : 0;
            if (town->graph->nodes[ends[i]].edges[0] == *edge && ahead > 0 && aside < swerve &&
                vec2_length(offset) < reach)
                heap_push(&targets, (HeapEntry){aside + ahead / 4 - bonus, ends[i]});
        }
    }
    return targets;
}

int link_join(Link *link, TownDraft *town, Vec2 heading, double reach, double swerve)
{
    Vec2 eye = vec2_add_scaled(tip(link)->position, heading, 1);
    EdgeHit hit = town_draft_cast_ray(town, eye, heading, reach);
    if (hit.edge >= 0 && can_split(town, hit.edge, hit.position) &&
        reach_target(link, town, heading, hit.position, -1))
        return make_junction(town, hit);

    HeapEntry *targets = find_targets(link, town, heading, reach, swerve);
    int joined = -1, last = -1, tries = JOIN_TRIES + (int)(swerve / STREET_STEP);
    while (arrlen(targets) > 0 && tries > 0 && joined < 0) {
        int node = heap_pop(targets).item;
        // Traffic needs its turning circles, since it keeps off alleys.
        bool is_spared =
            link->street->profile.kind == ROAD_SERVICE && graph_degree(town->graph, node) == 1;
        if (node != last && !is_spared && link_can_branch(town, node)) {
            tries--;
            joined =
                reach_target(link, town, heading, town_draft_node(town, node), node) ? node : -1;
        }
        last = node;
    }
    arrfree(targets);
    return joined;
}

int link_span(Link *link, TownDraft *town, EdgeHit landing)
{
    const LinkPoint bank = *tip(link);
    double far = ground_height(town, landing.position);
    double length = vec2_distance(bank.position, landing.position);
    if (fabs(far - bank.height) > STEEPEST_DECK * (length - CLIMB.level) ||
        !can_split(town, landing.edge, landing.position))
        return -1;
    int steps = (int)(length / STREET_STEP) + 1;
    for (int i = 1; i <= steps; i++) {
        Vec2 next = vec2_lerp(bank.position, landing.position, (double)i / steps);
        double deck = lerp(bank.height, far, (double)i / steps);
        if (!may_pass(link, town, next))
            return -1;
        append(link, (LinkPoint){next, deck, deck, .is_bridge = i < steps});
    }
    return is_sound(link, town, 1) ? make_junction(town, landing) : -1;
}

static bool can_end(const Link *link, TownDraft *town)
{
    const LinkPoint *end = tip(link);
    return !end->is_bridge && !end[-1].is_bridge && !end[-2].is_bridge &&
           can_climb(&link->street->profile, end->ground - link->points[0].ground, end->along) &&
           fabs(end->height - end->ground) < FREEBOARD &&
           town_draft_nearest_road(town, end->position, JUNCTION_SPACING).edge < 0 &&
           town_draft_is_dry(town, end->position, BANK);
}

int link_end(Link *link, TownDraft *town)
{
    for (; tip(link)->along > SHORTEST_END; link->count--)
        if (can_end(link, town))
            return graph_add_node(town->graph, tip(link)->position);
    return -1;
}

void link_lay(const Link *link, TownDraft *town, int to, const RoadProfile *profile)
{
    for (int i = 1, node = link->from; i < link->count; i++) {
        int next = i < link->count - 1 ? graph_add_node(town->graph, link->points[i].position) : to;
        town_draft_add_edge(town, node, next, profile);
        if (link->points[i].is_bridge && !link->points[i - 1].is_bridge)
            arrput(town->bridges, link->points[i].position);
        node = next;
    }
}
