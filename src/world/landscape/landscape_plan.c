#include "world/landscape/landscape_plan.h"

#include "core/list.h"
#include "physics/obb.h"
#include "world/layout/massing.h"

// Lengths are in metres.
static const struct {
    int tries;
    ValueRange distance; // from a driver
    double spread;       // radians to either side of where the road points
    double grade;        // the steepest ground
    double shore;        // from its plot, within which one that is by water has some
    double gap;          // between plots
} SIGHTS = {
    .tries = 120, .distance = {90, 420}, .spread = 0.6, .grade = 0.3, .shore = 45, .gap = 25};

static const struct {
    double spacing; // along the lap
    int most;
    double reach;     // of the first row, either way along the road; each next one is shorter
    double first_row; // beyond the level ground
    double row_gap;
    double fall;    // the most across a building
    double footing; // below its lowest corner
    double alley;   // between those that stand in runs
    double view;    // from the road, within which no hamlet hides water
} HAMLETS = {.spacing = 480,
             .most = 24,
             .reach = 95,
             .first_row = 3,
             .row_gap = 27,
             .fall = 4.5,
             .footing = 1.2,
             .alley = 1,
             .view = 170};

static const struct {
    int tries; // for each
    ValueRange distance;
    double depth, circuit; // the second is the radius that one under way goes round
} BOATS = {.tries = 12, .distance = {90, 480}, .depth = 2.5, .circuit = 22};

#define MANSARD_RISE 3.4 // metres

typedef struct {
    LandscapePlan plan;
    const LandscapeGround *ground;
    Random random;
} LandscapePlanner;

bool landscape_plan_has_room(const LandscapePlan *plan, const ConvexPolygon *area, double margin)
{
    Aabb box = aabb_grow(points_bounds(area->corners, area->count), margin);
    list_each (plot, plan->plots)
        if (aabb_touches(box, points_bounds(plot->corners, plot->count)) &&
            convex_overlaps(plot, area, margin))
            return false;
    return true;
}

// The distance may be negative or run past a lap.
static Pose pose_on_lap(const LandscapePlanner *planner, double distance)
{
    const CircuitSite *circuit = &planner->ground->circuit;
    return circuit->line[loop_index(llround(distance / circuit->step), arrlen(circuit->line))];
}

static double lap_length(const LandscapePlanner *planner)
{
    return (double)arrlen(planner->ground->circuit.line) * planner->ground->circuit.step;
}

// Gives the heights under a plot. False if it is wet, taken, or too near the road.
static bool survey_plot(const LandscapePlanner *planner, Obb plot, double gap, ValueRange *heights)
{
    const LandscapeGround *ground = planner->ground;
    double room = LANDSCAPE_LEVEL + fmin(plot.half_length, plot.half_width);
    if (circuit_clearance(&ground->circuit, plot.centre, room) < room)
        return false;
    ConvexPolygon outline = obb_polygon(plot);
    *heights = (ValueRange){INFINITY, -INFINITY};
    for (int i = 0; i < outline.count; i++) {
        Vec2 corner = outline.corners[i];
        if (circuit_clearance(&ground->circuit, corner, LANDSCAPE_LEVEL) < LANDSCAPE_LEVEL ||
            !landscape_ground_is_dry(ground, corner))
            return false;
        double height = landscape_ground_at(ground, corner).height;
        *heights = (ValueRange){fmin(heights->low, height), fmax(heights->high, height)};
    }
    return landscape_plan_has_room(&planner->plan, &outline, gap);
}

// ---- Landmarks

static Landmark landmark_for(LandscapeSight sight, Pose pose, ValueRange heights)
{
    if (MONUMENTS[sight.kind].radius > 0)
        return monument_at(sight.kind, pose, sight.size, heights.high, heights.low);
    Landmark landmark = {sight.kind, pose, .base = heights.low - LANDMARK_FOOTING,
                         .radius = sight.size};
    double floor = heights.high - landmark.base;
    if (sight.kind == LANDMARK_LIGHTHOUSE) {
        landmark.radius = 0.2 * sight.size;
        landmark.plinth = floor + 1.2;
        landmark.height = landmark.plinth + sight.size;
    } else if (sight.kind == LANDMARK_FORT) {
        landmark.plinth = floor + 10;
        landmark.height = landmark.plinth + 0.54 * sight.size;
    } else {
        landmark.base = heights.low;
        landmark.height = 2 * sight.size + 5;
    }
    return landmark;
}

static bool is_by_water(const LandscapeGround *ground, Vec2 centre, double reach)
{
    for (int i = 0; i < 8; i++)
        if (!landscape_ground_is_dry(ground, pose_point((Pose){centre, TAU * i / 8}, reach, 0)))
            return true;
    return false;
}

// It stands where it fills most of the view ahead, from somewhere on a stretch of the lap.
static void add_sight(LandscapePlanner *planner, LandscapeSight sight, ValueRange stretch)
{
    Landmark best = {0};
    Obb best_plot = {0};
    double radius = landmark_for(sight, (Pose){0}, (ValueRange){0}).radius, least = INFINITY;
    for (int i = 0; i < SIGHTS.tries; i++) {
        // A shore may be anywhere.
        Pose driver = pose_on_lap(
            planner, range_pick(sight.by_water ? (ValueRange){0, lap_length(planner)} : stretch,
                                &planner->random));
        double aside = random_real(&planner->random, -SIGHTS.spread, SIGHTS.spread);
        double distance = radius + range_pick(SIGHTS.distance, &planner->random);
        driver.heading += aside;
        Pose pose = {pose_point(driver, distance, 0), remainder(driver.heading + M_PI, TAU)};
        Obb plot = {pose.position, vec2_from_heading(pose.heading), 0.8 * radius, 0.8 * radius};
        ValueRange heights;
        if (!survey_plot(planner, plot, SIGHTS.gap, &heights) ||
            heights.high - heights.low > SIGHTS.grade * radius + 1 ||
            (sight.by_water && !is_by_water(planner->ground, pose.position, radius + SIGHTS.shore)))
            continue;
        double cost = distance * (1 + fabs(aside)) + 10 * (heights.high - heights.low);
        if (cost < least) {
            least = cost;
            best = landmark_for(sight, pose, heights);
            best_plot = plot;
        }
    }
    if (isinf(least))
        return;
    best.appearance = random_next(&planner->random);
    arrput(planner->plan.landmarks, best);
    arrput(planner->plan.plots, obb_polygon(best_plot));
    landmark_add_objects(&best, &planner->plan.objects);
}

static void add_sights(LandscapePlanner *planner, const LandscapeSight *sights)
{
    int count = 0;
    while (count < LANDSCAPE_SIGHTS && sights[count].size > 0)
        count++;
    // The first is seen from the grid.
    for (int i = 0; i < count; i++) {
        double stretch = lap_length(planner) / count;
        add_sight(planner, sights[i], (ValueRange){i * stretch, (i + (i > 0)) * stretch});
    }
}

// ---- Hamlets

static RoofShape pick_roof(const LotStyle *style, Random *random)
{
    int roll = random_int(random, 0, 99);
    return roll < style->flat                                    ? ROOF_FLAT
           : roll < style->flat + style->hipped                  ? ROOF_HIPPED
           : roll < style->flat + style->hipped + style->mansard ? ROOF_MANSARD
                                                                 : ROOF_GABLED;
}

// `front` is the middle of its front wall, facing out.
static bool add_building(LandscapePlanner *planner, const LotStyle *style, Pose front)
{
    Random *random = &planner->random;
    const RowShape *shape = &style->shape;
    double width = random_real(random, shape->frontage[0], shape->frontage[1]);
    double depth = random_real(random, shape->depth[0], shape->depth[1]);
    Obb plot = {pose_point(front, -depth / 2, 0), vec2_from_heading(front.heading), depth / 2,
                width / 2};
    bool joins = shape->run[1] > 2 && random_chance(random, 75);
    ValueRange heights;
    if (!survey_plot(planner, plot, joins ? HAMLETS.alley : shape->gap[0], &heights) ||
        heights.high - heights.low > HAMLETS.fall)
        return false;

    BuildingPlan building = {.plinth = heights.high - heights.low + HAMLETS.footing,
                             .use = style->use};
    building.storeys = random_int(random, style->storeys[0], style->storeys[1]);
    building.roof = pick_roof(style, random);
    if (random_chance(random, style->shops)) {
        building.use = USE_SHOPS;
        arrput(building.shops, ((Shop){front.position}));
    }
    building.eaves = massing_wall_height(building.use, building.storeys);
    double rise =
        building.roof == ROOF_FLAT ? 0
        : building.roof == ROOF_MANSARD
            ? MANSARD_RISE
            : (1 + style->steepness) * massing_roof_rise(building.use, fmin(width, depth));
    ConvexPolygon outline = obb_polygon(plot);
    arrput(building.parts, ((BuildingPart){footprint_from_convex(&outline)}));
    WorldObject object = {.solid = {.box = obb_bounds(plot),
                                    .base = heights.low - HAMLETS.footing,
                                    .height = building.plinth + building.eaves + rise,
                                    .kind = SOLID_BUILDING},
                          .heading = remainder(front.heading, TAU),
                          .fronts = 1,
                          .appearance = random_next(random),
                          .plan = g_memdup2(&building, sizeof building)};
    arrput(planner->plan.objects, object);
    arrput(planner->plan.plots, outline);
    return true;
}

// Facing the road, on its right if `side` is 1 and its left if that is -1.
static Pose beside_lap(const LandscapePlanner *planner, double distance, int side, double gap)
{
    Pose road = pose_on_lap(planner, distance);
    return (Pose){pose_point(road, 0, side * (planner->ground->circuit.half_width + gap)),
                  road.heading - side * M_PI_2};
}

// Metres of open land on one side of the road.
static double room_beside(const LandscapePlanner *planner, double distance, int side)
{
    Vec2 behind = beside_lap(planner, distance, side, HAMLETS.view).position;
    return landscape_ground_is_dry(planner->ground, behind)
               ? circuit_clearance(&planner->ground->circuit, behind, HAMLETS.view)
               : 0;
}

static void add_hamlet(LandscapePlanner *planner, Land land, double middle, bool has_church)
{
    const LotStyle *styles = land_spec(land)->lots->styles;
    int side = room_beside(planner, middle, 1) > room_beside(planner, middle, -1) ? 1 : -1;
    double gap = LANDSCAPE_LEVEL + HAMLETS.first_row, step = planner->ground->circuit.step;
    if (has_church)
        add_building(planner, &styles[LOT_CHURCH],
                     beside_lap(planner, middle, side, gap + HAMLETS.row_gap));
    for (int row = 0; row < HAMLET_ROWS; row++) {
        int steps = (int)(HAMLETS.reach * (1 - 0.2 * row) / step);
        for (int i = -steps; i <= steps; i++)
            add_building(planner, &styles[landscape_spec(land)->rows[row]],
                         beside_lap(planner, middle + i * step, side, gap + row * HAMLETS.row_gap));
    }
}

// ---- Boats

static void add_boat(LandscapePlanner *planner)
{
    Random *random = &planner->random;
    for (int i = 0; i < BOATS.tries; i++) {
        Pose pose = pose_on_lap(planner, random_real(random, 0, lap_length(planner)));
        pose.heading = random_real(random, 0, TAU);
        pose.position = pose_point(pose, range_pick(BOATS.distance, random), 0);
        TerrainPoint bed = landscape_ground_at(planner->ground, pose.position);
        bool is_clear = bed.height < bed.water - BOATS.depth;
        for (int turn = 0; turn < 8 && is_clear; turn++)
            is_clear = terrain_is_wet(landscape_ground_at(
                planner->ground,
                pose_point((Pose){pose.position, TAU * turn / 8}, 1.4 * BOATS.circuit, 0)));
        list_each (other, planner->plan.boats)
            is_clear &= !vec2_within(other->pose.position, pose.position, 2.5 * BOATS.circuit);
        if (!is_clear)
            continue;
        Boat boat = {(BoatKind)random_int(random, BOAT_YACHT, BOAT_KIND_COUNT - 1), pose, bed.water,
                     BOATS.circuit};
        boat.appearance = random_next(random);
        arrput(planner->plan.boats, boat);
        return;
    }
}

LandscapePlan landscape_plan_new(Land land, const LandscapeGround *ground, Random random)
{
    LandscapePlanner planner = {.ground = ground, .random = random};
    add_sights(&planner, landscape_spec(land)->sights);
    int hamlets = (int)clamp(lap_length(&planner) / HAMLETS.spacing, 1, HAMLETS.most);
    for (int i = 0; i < hamlets; i++)
        add_hamlet(&planner, land, (i + 0.4) * lap_length(&planner) / hamlets, i % 3 == 1);
    for (int i = 0; i < landscape_spec(land)->boats; i++)
        add_boat(&planner);
    return planner.plan;
}

void landscape_plan_free(LandscapePlan *plan)
{
    list_each (object, plan->objects)
        building_plan_free(object->plan);
    arrfree(plan->objects);
    arrfree(plan->landmarks);
    arrfree(plan->boats);
    arrfree(plan->plots);
}
