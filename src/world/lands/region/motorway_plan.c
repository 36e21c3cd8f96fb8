#include "world/lands/region/motorway_plan.h"

#include "world/lands/terrain/patterns.h"

// Metres along.
#define BEND_SPACING 1024.0 // a region's edge is half way between two, on a straight
#define HALF_CURVE 260.0
#define INTERCHANGE_REACH 1312.0 // from the middle of the region, which leaves room to come down
#define INTERCHANGE_GAP 1504.0
#define UNDERPASS_REACH 1568.0
#define UNDERPASS_GAP 416.0 // from a city's interchange

// Metres.
#define HALF_WIDTH 26.0
#define SLIP_BANK 14.0

#define BELT_ROUNDS 12

static Vec2 world_vector(const MotorwayPlan *plan, double along, double across)
{
    return plan->eastwards ? (Vec2){along, across} : (Vec2){across, along};
}

static double bend_along(const MotorwayPlan *plan, int bend)
{
    return plan->middle + (bend - (MOTORWAY_BENDS - 1) / 2.0) * BEND_SPACING;
}

// Undoes the broad warp of the belt that lies about `line`, and takes no notice of its wiggles.
static double belt_middle(const MotorwayPlan *plan, const Landform *landform, double along,
                          double line)
{
    double across = line;
    for (int round = 0; round < BELT_ROUNDS; round++)
        across = line - pattern_shift(landform, plan->eastwards ? NOISE_WARP_Z : NOISE_WARP_X,
                                      world_vector(plan, along, across));
    return across;
}

MotorwayPlan motorway_plan_line(const Landform *landform, Vec2i region)
{
    bool eastwards = landform->belt_phase.z == 0;
    if (!landform->spec->has_motorway || !landform_has_belt(landform, region, eastwards))
        return (MotorwayPlan){0};
    MotorwayPlan plan = {.exists = true,
                         .eastwards = eastwards,
                         .middle = (eastwards ? region.x : region.z) * REGION_SIDE_METRES,
                         .viaduct = {INFINITY, -INFINITY}};
    double line = (eastwards ? region.z : region.x) * REGION_SIDE_METRES;
    for (int bend = 0; bend < MOTORWAY_BENDS; bend++)
        plan.bends[bend] = belt_middle(&plan, landform, bend_along(&plan, bend), line);
    return plan;
}

typedef struct {
    double across, slope; // metres on the other axis, and for each metre along
} LinePoint;

// Straights from bend to bend, joined by parabolas.
static LinePoint line_at(const MotorwayPlan *plan, double along)
{
    int bend =
        (int)clamp((along - bend_along(plan, 0)) / BEND_SPACING + 0.5, 1, MOTORWAY_BENDS - 2);
    const double *at = &plan->bends[bend];
    double past = along - bend_along(plan, bend);
    double before = (at[0] - at[-1]) / BEND_SPACING, after = (at[1] - at[0]) / BEND_SPACING;
    double inside = fmax(HALF_CURVE - fabs(past), 0), turn = (after - before) / (2 * HALF_CURVE);
    return (LinePoint){*at + past * (past < 0 ? before : after) + turn * inside * inside / 2,
                       past < 0 ? before + turn * inside : after - turn * inside};
}

static Vec2 motorway_direction(const MotorwayPlan *plan, double along)
{
    return vec2_unit(world_vector(plan, 1, line_at(plan, along).slope));
}

Vec2 motorway_point(const MotorwayPlan *plan, double along, double offset)
{
    return vec2_add_scaled(world_vector(plan, along, line_at(plan, along).across),
                           vec2_right(motorway_direction(plan, along)), offset);
}

// Metres along the motorway, to about the nearest place on it.
static double nearest_along(const MotorwayPlan *plan, Vec2 position)
{
    Vec2 own = world_vector(plan, position.x, position.z);
    LinePoint line = line_at(plan, own.x);
    return own.x + (own.z - line.across) * line.slope / (1 + line.slope * line.slope);
}

static void add_crossing(MotorwayPlan *plan, double along, bool has_slips)
{
    if (fabs(along - plan->middle) <= (has_slips ? INTERCHANGE_REACH : UNDERPASS_REACH))
        plan->crossings[plan->crossing_count++] = (MotorwayCrossing){along, has_slips};
}

void motorway_plan_crossings(MotorwayPlan *plan, Vec2 place, bool is_city)
{
    double along = clamp(MOTORWAY_STEP * floor(nearest_along(plan, place) / MOTORWAY_STEP),
                         plan->middle - INTERCHANGE_REACH, plan->middle + INTERCHANGE_REACH);
    add_crossing(plan, along - INTERCHANGE_GAP, true);
    if (is_city)
        add_crossing(plan, along - UNDERPASS_GAP, false);
    add_crossing(plan, along, true);
    if (is_city) {
        add_crossing(plan, along + UNDERPASS_GAP, false);
        plan->viaduct = (ValueRange){fmax(along - UNDERPASS_GAP, plan->middle - UNDERPASS_REACH),
                                     fmin(along + UNDERPASS_GAP, plan->middle + UNDERPASS_REACH)};
    }
    add_crossing(plan, along + INTERCHANGE_GAP, true);
}

double motorway_half_width(const MotorwayPlan *plan, double along)
{
    double half_width = HALF_WIDTH;
    for (int i = 0; i < plan->crossing_count; i++) {
        double out = fabs(along - plan->crossings[i].along) / (SLIP_STEPS * MOTORWAY_STEP);
        if (plan->crossings[i].has_slips && out < 1)
            half_width = lerp(SLIP_OFFSET + SLIP_BANK, HALF_WIDTH, out * out);
    }
    return half_width;
}

double motorway_clearance(const MotorwayPlan *plan, Vec2 position)
{
    if (!plan->exists)
        return INFINITY;
    double along = nearest_along(plan, position);
    return vec2_distance(position, world_vector(plan, along, line_at(plan, along).across)) -
           motorway_half_width(plan, along);
}
