#include "world/lands/towns/switchbacks.h"

#include <glib.h>

#include "core/min_heap.h"
#include "world/lands/towns/links.h"
#include "world/lands/towns/main_roads.h"

// Metres.
#define LEG_GAP 38.0 // between one leg and the next, and any other road
#define SHORTEST 260.0
#define LONGEST 1500.0
#define PROBE 60.0 // between the points at which a hill is judged

#define PROBES 5
#define EXTENT 1.1      // remoteness
#define LEAST_HILL 0.07 // grade, below which it runs straight up
#define LEG_GRADE 0.075
#define MOST_SLANT 0.32  // the sine of the most that a leg turns uphill from its contour
#define HAIRPIN_LEAD 0.6 // the tangent of the angle past the fall line, that a hairpin aims for
#define ASTRAY (-0.55)   // the cosine of the most that it turns from its bearing, as round a knoll
#define TRIES 12

// The bearing is the way up the hill as a whole, and the legs cross a line along it from the
// origin.
static Vec2 steer_zigzag(const TownDraft *town, const Trace *trace, Vec2 position, Vec2 heading)
{
    Vec2 slope = town_draft_slope(town, position);
    Vec2 uphill = vec2_unit(vec2_add_scaled(slope, trace->bearing, LEAST_HILL));
    double grade = vec2_dot(slope, uphill), side = vec2_cross(uphill, heading) < 0 ? -1 : 1;
    Vec2 onward = vec2_scale(vec2_right(uphill), side);
    double aside = side * vec2_cross(trace->bearing, vec2_sub(position, trace->origin));
    if (aside > town->scheme->switchback_leg / 2)
        return vec2_unit(vec2_add_scaled(uphill, onward, -HAIRPIN_LEAD));
    if (grade < LEAST_HILL && fabs(aside) < STREET_STEP)
        return trace->bearing;
    double slant = fmin(LEG_GRADE / fmax(grade, LEAST_HILL), MOST_SLANT);
    return vec2_add_scaled(vec2_scale(uphill, slant), onward, sqrt(1 - slant * slant));
}

// The metres that the town's ground rises in a unit direction, as far as it is clear of roads.
static double rise_ahead(TownDraft *town, Vec2 from, Vec2 way)
{
    Vec2 top = from;
    for (int i = 1; i <= PROBES; i++) {
        Vec2 here = vec2_add_scaled(from, way, i * PROBE);
        double room = fmin(0.8 * i * PROBE, town->scheme->switchback_leg / 2 + LEG_GAP);
        if (town_draft_remoteness(town, here) > EXTENT || !town_draft_is_free(town, here, PROBE) ||
            town_draft_nearest_road(town, here, room).edge >= 0)
            break;
        top = here;
    }
    return town_ground_at(&town->ground, LAYER_HEIGHT, top) -
           town_ground_at(&town->ground, LAYER_HEIGHT, from);
}

// The unit direction square to the road at a bend, on its uphill side.
static Vec2 uphill_side(const TownDraft *town, int node)
{
    Vec2 right =
        vec2_right(graph_direction_from(town->graph, town->graph->nodes[node].edges[0], node));
    return vec2_scale(
        right, vec2_dot(right, town_draft_slope(town, town_draft_node(town, node))) < 0 ? -1 : 1);
}

// From the road that has the most hill above it.
static void add_switchback(TownDraft *town)
{
    HeapEntry *feet = NULL;
    for (int node = 0; node < arrlen(town->graph->nodes); node += 3) {
        Vec2 here = town_draft_node(town, node);
        if (graph_degree(town->graph, node) != 2 || town_draft_remoteness(town, here) > 1)
            continue;
        double rise = rise_ahead(town, here, uphill_side(town, node));
        if (rise > LEAST_HILL * PROBE * PROBES)
            heap_push(&feet, (HeapEntry){-rise, node});
    }
    for (int try = 0; try < TRIES && arrlen(feet) > 0; try++) {
        int node = heap_pop(feet).item;
        Trace trace = main_roads_trace(town, town->kind->switchback, uphill_side(town, node));
        trace.steer = steer_zigzag;
        trace.origin = town_draft_node(town, node);
        trace.astray = ASTRAY;
        trace.gap = LEG_GAP;
        trace.shortest = SHORTEST;
        trace.length = LONGEST;
        trace.extent = EXTENT;
        if (link_can_branch(town, node) && trace_street(town, &trace, node, trace.bearing) > 0)
            break;
    }
    arrfree(feet);
}

void switchbacks_add(TownDraft *town)
{
    for (int left = (int)range_pick(town->scheme->switchbacks, &town->random); left > 0; left--)
        add_switchback(town);
}
