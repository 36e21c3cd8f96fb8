#include "world/lands/region/gates.h"

#include "core/list.h"
#include "core/noise.h"
#include "world/lands/region/motorway_plan.h"
#include "world/lands/terrain/height_grid.h"

// Metres.
#define HUB_REACH 1280.0 // from the region's middle, along either axis
#define HUB_STEP 320.0
#define CORNER_GAP 384.0 // from a gate to the end of its edge
#define GATE_STEP 64.0
#define MIDDLE_GAP 400.0 // from the middle of an edge to a gate in either of its halves
#define LEAST_HEIGHT 3.0
#define BELT_CORE 350.0
#define LEAD_IN 110.0 // beyond each end of a gate, that should be as easy as the gate itself
#define MOTORWAY_GAP 260.0
#define PROBE_STEP 50.0
#define MAX_WATER 350.0 // on the line from a lesser gate to either hub

#define MAX_GRADE 0.06
#define MAX_COST 110.0   // of a lesser gate
#define SOUTH_GATES 2    // the number of the first; east gates come before
#define INCOMING_GATES 4 // likewise for those that other regions own

// The east or south edge of a region.
typedef struct {
    const Landform *landform;
    Vec2i regions[2];
    bool eastwards;
    Vec2 hubs[2];
} RegionEdge;

static bool is_on_belt(const Landform *landform, Vec2i region)
{
    return landform_has_belt(landform, region, true) || landform_has_belt(landform, region, false);
}

// Low, dry ground is cheap.
static double ground_cost(double height)
{
    return 0.08 * height + 40 * fmax(LEAST_HEIGHT - height, 0);
}

static double off_belt_cost(const Landform *landform, Vec2 position)
{
    return 0.3 * fmax(landform_belt_distance(landform, position) - BELT_CORE, 0);
}

Vec2 region_hub(const Landform *landform, Vec2i region)
{
    const int steps = (int)(HUB_REACH / HUB_STEP);
    Vec2 middle = aabb_centre(region_bounds(region)), hub = middle;
    double least = INFINITY;
    for (int z = -steps; z <= steps; z++) {
        for (int x = -steps; x <= steps; x++) {
            Vec2 place = vec2_add_scaled(middle, (Vec2){x, z}, HUB_STEP);
            double cost = x * x + z * z + 10 * ground_cost(landform_height(landform, place));
            // The ground round about tells the mainland from an island.
            Vec2 out = {HUB_STEP, 0};
            for (int side = 0; side < 4; side++, out = vec2_right(out))
                cost += ground_cost(landform_height(landform, vec2_add(place, out)));
            if (is_on_belt(landform, region))
                cost += 10 * off_belt_cost(landform, place);
            hub = cost < least ? place : hub;
            least = fmin(least, cost);
        }
    }
    return hub;
}

static double water_between(const Landform *landform, Vec2 from, Vec2 to)
{
    int count = (int)(vec2_distance(from, to) / PROBE_STEP) + 1, wet = 0;
    for (int i = 1; i <= count; i++)
        wet += landform_height(landform, vec2_lerp(from, to, (double)i / count)) < SEA_LEVEL;
    return wet * PROBE_STEP;
}

// `along` is metres from the middle of the edge, and `skew` the tangent of its angle to the square.
static RegionGate gate_at(const RegionEdge *edge, double along, double skew, double *cost)
{
    const Landform *landform = edge->landform;
    Vec2 out = edge->eastwards ? (Vec2){1, 0} : (Vec2){0, 1}, aside = {out.z, out.x};
    Vec2 middle = aabb_centre(region_bounds(edge->regions[0]));
    middle = vec2_add_scaled(vec2_add_scaled(middle, out, REGION_SIDE_METRES / 2), aside, along);
    Vec2 way = vec2_add_scaled(out, aside, skew);
    RegionGate gate = {.regions = {edge->regions[0], edge->regions[1]}};
    double height = landform_height(landform, middle), ground[2];
    *cost = ground_cost(height) + 12 * noise_at(landform->noise, middle, 700);
    for (int end = 0; end < 2; end++) {
        gate.ends[end] = vec2_add_scaled(middle, way, end ? REGION_MARGIN : -REGION_MARGIN);
        ground[end] = landform_height(landform, gate.ends[end]);
        double beyond = landform_height(
            landform, vec2_add_scaled(gate.ends[end], way, end ? LEAD_IN : -LEAD_IN));
        *cost += fabs(ground[end] - height) + 0.5 * fabs(beyond - ground[end]) +
                 ground_cost(ground[end]) + ground_cost(beyond);
    }
    double level = (ground[0] + ground[1] + height) / 3;
    double most = MAX_GRADE * REGION_MARGIN;
    double rise = clamp((ground[1] - ground[0]) / 2, -most, most);
    gate.heights[0] = fmax(level - rise, LEAST_HEIGHT);
    gate.heights[1] = fmax(level + rise, LEAST_HEIGHT);
    double earthworks = fmax(fabs(level - height), fmax(fabs(gate.heights[0] - ground[0]),
                                                        fabs(gate.heights[1] - ground[1])));
    *cost += earthworks * earthworks;
    return gate;
}

// The cheapest on a stretch of an edge. False if that is no place for a lesser gate.
static bool best_gate(const RegionEdge *edge, ValueRange stretch, bool is_main, RegionGate *best)
{
    double least = INFINITY;
    MotorwayPlan motorway = motorway_plan_line(edge->landform, edge->regions[0]);
    for (int step = 0; stretch.low + step * GATE_STEP <= stretch.high; step++) {
        // Each place tries one angle, and the next place another.
        double skew = 0.3 * (step % 5 - 2), cost;
        RegionGate gate = gate_at(edge, stretch.low + step * GATE_STEP, skew, &cost);
        if (motorway_clearance(&motorway, gate.ends[0]) < MOTORWAY_GAP)
            continue;
        if (is_main)
            cost += off_belt_cost(edge->landform, gate.ends[0]);
        if (cost < least)
            *best = gate;
        least = fmin(least, cost);
    }
    best->is_main = is_main;
    double highest = edge->landform->spec->highest_gate;
    return is_main || (least < MAX_COST && (highest == 0 || best->heights[0] < highest) &&
                       water_between(edge->landform, best->ends[0], edge->hubs[0]) <= MAX_WATER &&
                       water_between(edge->landform, best->ends[1], edge->hubs[1]) <= MAX_WATER);
}

// Appends an edge's gates to a list: one on a belt, or else up to one in each half.
static void add_edge_gates(const RegionEdge *edge, int inner, RegionGate **gates)
{
    const double reach = REGION_SIDE_METRES / 2 - CORNER_GAP;
    const ValueRange halves[] = {{-reach, -MIDDLE_GAP}, {MIDDLE_GAP, reach}};
    bool is_main = landform_has_belt(edge->landform, edge->regions[0], edge->eastwards);
    for (int half = 0; half < (is_main ? 1 : 2); half++) {
        RegionGate gate = {0};
        if (!best_gate(edge, is_main ? (ValueRange){-reach, reach} : halves[half], is_main, &gate))
            continue;
        gate.numbers[0] = (edge->eastwards ? 0 : SOUTH_GATES) + half;
        gate.numbers[1] = INCOMING_GATES + gate.numbers[0];
        gate.inner = inner;
        arrput(*gates, gate);
    }
}

// Returns a list, whether or not the regions on either side can be reached.
static RegionGate *possible_gates(const Landform *landform, Vec2i region, bool only_to_belts)
{
    static const Vec2i SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    RegionGate *gates = NULL;
    Vec2 hub = region_hub(landform, region);
    for (int side = 0; side < 4; side++) {
        Vec2i other = {region.x + SIDES[side].x, region.z + SIDES[side].z};
        if (only_to_belts && !is_on_belt(landform, other))
            continue;
        int inner = side / 2;
        RegionEdge edge = {landform, .eastwards = side % 2 == 0};
        edge.regions[inner] = region;
        edge.regions[!inner] = other;
        edge.hubs[inner] = hub;
        edge.hubs[!inner] = region_hub(landform, other);
        add_edge_gates(&edge, inner, &gates);
    }
    return gates;
}

// A region off the belts is next to two that are on them, and needs a gate to one.
static bool can_be_reached(const Landform *landform, Vec2i region)
{
    if (is_on_belt(landform, region))
        return true;
    RegionGate *gates = possible_gates(landform, region, true);
    bool has_gate = arrlen(gates) > 0;
    arrfree(gates);
    return has_gate;
}

RegionGate *region_gates(const Landform *landform, Vec2i region)
{
    if (!can_be_reached(landform, region))
        return NULL;
    RegionGate *gates = possible_gates(landform, region, false);
    for (ptrdiff_t i = arrlen(gates) - 1; i >= 0; i--)
        if (!can_be_reached(landform, gates[i].regions[!gates[i].inner]))
            arrdel(gates, i);
    return gates;
}
