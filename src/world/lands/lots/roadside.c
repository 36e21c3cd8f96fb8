#include "world/lands/lots/roadside.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "world/lands/lots/buildings.h"
#include "world/lands/lots/districts.h"
#include "world/model/road_surface.h"

// Metres.
#define STEP 30.0            // between the places that are tried
#define SIGHT_INTERVAL 250.0 // of road with nothing, after which it tries to add something
#define IN_VIEW 60.0         // to either side of a road, within which a building is seen
#define HAMLET_LENGTH 90.0   // of road

#define HAMLET_HOUSES 3 // on each side
#define PATIENCE 3      // places at which one kind is tried before another is

// The ground that a sight takes beside the road. Lengths are in metres.
static const struct {
    double length, near, far; // along the road, and from its verge
    double level;             // the most by which its ground differs from the road
    Zone ground;
} PLOTS[SIGHT_KIND_COUNT] = {
    [SIGHT_FILLING_STATION] = {.length = 36, .near = 0.5, .far = 30, .level = 1.8, ZONE_PATH},
    [SIGHT_VIEWPOINT] = {.length = 16, .near = 0.5, .far = 4.5, .level = 1.8, ZONE_GRAVEL},
    [SIGHT_GIANT_ROBOT] = {.length = 11, .near = 7, .far = 18, .level = 24, ZONE_RESERVED},
    [SIGHT_GIANT_BUNNY] = {.length = 10, .near = 6, .far = 16, .level = 14, ZONE_RESERVED},
    [SIGHT_WINDMILL] = {.length = 16, .near = 10, .far = 26, .level = 6, ZONE_RESERVED},
    [SIGHT_CHAPEL] = {.length = 9, .near = 5, .far = 23, .level = 14, ZONE_RESERVED},
    [SIGHT_HOODOOS] = {.length = 24, .near = 8, .far = 32, .level = 14, ZONE_RESERVED},
    [SIGHT_BILLBOARD] = {.length = 3, .near = 3, .far = 17, .level = 9, ZONE_RESERVED},
    [SIGHT_WATER_TANK] = {.length = 9, .near = 6, .far = 15, .level = 9, ZONE_RESERVED},
};

static const struct {
    LandmarkKind kind;
    double out;    // metres from the verge; 0 if it has none
    double shrunk; // the share by which it is smaller than its design
} STRUCTURES[SIGHT_KIND_COUNT] = {
    [SIGHT_FILLING_STATION] = {.kind = LANDMARK_FILLING_STATION, .out = 10},
    [SIGHT_GIANT_ROBOT] = {.kind = LANDMARK_GIANT_ROBOT, .out = 12.5},
    [SIGHT_GIANT_BUNNY] = {.kind = LANDMARK_GIANT_BUNNY, .out = 11},
    [SIGHT_WINDMILL] = {.kind = LANDMARK_WINDMILL, .out = 18},
    [SIGHT_CHAPEL] = {.kind = LANDMARK_ONION_SPIRE, .out = 14, .shrunk = 0.64},
    [SIGHT_HOODOOS] = {.kind = LANDMARK_HOODOOS, .out = 20},
    [SIGHT_BILLBOARD] = {.kind = LANDMARK_BILLBOARD, .out = 10},
    [SIGHT_WATER_TANK] = {.kind = LANDMARK_WATER_TANK, .out = 10.5},
};

typedef struct {
    LotPlanner *planner;
    LandRegion *region;
    Tile *tile;
    bool *has_sight; // for each cell
} Scout;

// A place on the verge.
typedef struct {
    const Road *road;
    double along; // metres
    bool on_left;
    Vec2 position, ahead; // the country is on the right of the second
    double height;        // metres, of the road
} Verge;

static Verge verge_at(const Road *road, double along, bool on_left)
{
    Vec2 middle = polyline_point(road->points, along);
    Vec2 ahead =
        vec2_unit(vec2_sub(polyline_point(road->points, along + (on_left ? -5 : 5)), middle));
    return (Verge){
        road,    along,
        on_left, vec2_add_scaled(middle, vec2_right(ahead), occupancy_road_reach(road, on_left)),
        ahead,   road_surface_at(road, middle).height};
}

static Vec2 verge_point(const Verge *verge, double ahead, double out)
{
    return vec2_add_scaled(vec2_add_scaled(verge->position, verge->ahead, ahead),
                           vec2_right(verge->ahead), out);
}

static ConvexPolygon verge_area(const Verge *verge, double length, double near, double far)
{
    return convex_beside(verge_point(verge, -length / 2, 0), verge_point(verge, length / 2, 0),
                         near, far);
}

static bool add_hamlet(Scout *scout, Verge verge)
{
    ptrdiff_t before = arrlen(scout->planner->plan->buildings);
    for (int on_left = 0; on_left < 2; on_left++) {
        StreetSide side = {.reach = occupancy_road_reach(verge.road, on_left),
                           .road_kind = verge.road->kind,
                           .kind = LOT_VILLAS,
                           .block = &(LotBlock){.use = BLOCK_OPEN}};
        for (int i = -3; i <= 3; i++) {
            Vec2 point = polyline_point(verge.road->points,
                                        verge.along + (on_left ? -i : i) * HAMLET_LENGTH / 6);
            arrput(side.line.points, point);
            arrput(side.line.heights, road_surface_at(verge.road, point).height);
        }
        side.length = polyline_length(side.line.points);
        buildings_line_side(scout->planner, &side, HAMLET_HOUSES);
        arrfree(side.line.points);
        arrfree(side.line.heights);
    }
    return arrlen(scout->planner->plan->buildings) > before;
}

// `lowest` is the height of the lowest corner of its plot.
static void add_structure(Scout *scout, const Verge *verge, SightKind kind, double lowest,
                          Random *random)
{
    Vec2 place = verge_point(verge, 0, STRUCTURES[kind].out);
    double ground = planner_ground(scout->planner, place).height;
    Landmark landmark =
        monument_at(STRUCTURES[kind].kind,
                    (Pose){place, vec2_heading(vec2_scale(vec2_right(verge->ahead), -1))},
                    1 - STRUCTURES[kind].shrunk, ground, fmin(lowest, ground));
    landmark.appearance = random_next(random);
    arrput(scout->tile->landmarks, landmark);
    landmark_add_objects(&landmark, &scout->region->objects);
}

static bool add_sight(Scout *scout, const Verge *verge, SightKind kind, Random *random)
{
    LotPlanner *planner = scout->planner;
    ConvexPolygon plot =
        verge_area(verge, PLOTS[kind].length, PLOTS[kind].near + 1, PLOTS[kind].far);
    if (!occupancy_is_free(planner->occupancy, &plot, 0) || !planner_is_dry(planner, &plot))
        return false;
    double lowest = INFINITY;
    for (int i = 0; i < plot.count; i++) {
        double height = planner_ground(planner, plot.corners[i]).height;
        if (fabs(height - verge->height) > PLOTS[kind].level)
            return false;
        lowest = fmin(lowest, height);
    }
    if (kind == SIGHT_FILLING_STATION)
        buildings_add_kiosk(planner, verge_point(verge, -7, 21), verge_point(verge, 7, 21));
    occupancy_add(planner->occupancy, &plot, OCCUPANT_PLOT);
    // Paving runs on under the edge of the road.
    plot = verge_area(verge, PLOTS[kind].length, PLOTS[kind].near < 1 ? -3 : PLOTS[kind].near,
                      PLOTS[kind].far);
    planner_add_zone(planner, PLOTS[kind].ground, plot.corners, plot.count, verge->ahead);
    if (STRUCTURES[kind].out > 0)
        add_structure(scout, verge, kind, lowest, random);
    for (int i = -1; i <= 1 && kind == SIGHT_VIEWPOINT; i++)
        planner_add_prop(planner, i ? SOLID_BENCH : SOLID_BUNNY, verge_point(verge, 4 * i, 3.2),
                         vec2_right(verge->ahead));
    return true;
}

// By weight, of those that can stand by a road.
static SightKind pick_kind(const Scout *scout, const Road *road, Random *random)
{
    const int *weights = scout->planner->spec->sights;
    SightKind kind = road->kind == ROAD_COUNTRY ? 0 : SIGHT_GIANT_ROBOT;
    int total = 0;
    for (SightKind other = kind; other < SIGHT_KIND_COUNT; other++)
        total += weights[other];
    for (int roll = random_int(random, 0, total - 1); roll >= weights[kind]; kind++)
        roll -= weights[kind];
    return kind;
}

// Beyond the motorway's corridor, if it is in that.
static Verge open_verge(const Scout *scout, const Road *road, double along, bool on_left)
{
    Verge verge = verge_at(road, along, on_left);
    double clearance = motorway_clearance(&scout->region->motorway, verge.position);
    verge.position = verge_point(&verge, 0, fmax(-clearance, 0));
    return verge;
}

static bool try_place(Scout *scout, const Road *road, double along, SightKind kind, Random *random)
{
    bool on_left = random_chance(random, 50);
    if (kind == SIGHT_HAMLET)
        return add_hamlet(scout, verge_at(road, along, on_left));
    Verge verges[] = {open_verge(scout, road, along, on_left),
                      open_verge(scout, road, along, !on_left)};
    return add_sight(scout, &verges[0], kind, random) || add_sight(scout, &verges[1], kind, random);
}

static bool has_view(const Scout *scout, const Road *road, double along)
{
    Verge verge = verge_at(road, along, false);
    bool seen = districts_are_within(scout->planner, verge.position, 1) ||
                road_is_bridge(road, road_surface_at(road, verge.position).segment);
    for (int side = -1; side <= 1; side++)
        seen |= scout->has_sight[lot_plan_cell_at(scout->planner->plan,
                                                  verge_point(&verge, 0, side * IN_VIEW))];
    return seen;
}

static void scout_road(Scout *scout, const Road *road)
{
    double length = polyline_length(road->points), empty = SIGHT_INTERVAL / 2;
    Random random =
        planner_random(scout->planner, STREAM_LANDMARKS, polyline_point(road->points, length / 2));
    SightKind kind = pick_kind(scout, road, &random);
    for (int i = 2, tries = 0; (i + 2) * STEP < length; i++) {
        empty = has_view(scout, road, i * STEP) ? 0 : empty + STEP;
        if (empty <= SIGHT_INTERVAL)
            continue;
        bool placed = try_place(scout, road, i * STEP, kind, &random);
        if (placed) {
            Vec2 place = verge_at(road, i * STEP, false).position;
            scout->has_sight[lot_plan_cell_at(scout->planner->plan, place)] = true;
            empty = 0;
        }
        if (placed || ++tries >= PATIENCE) {
            tries = 0;
            kind = pick_kind(scout, road, &random);
        }
    }
}

void roadside_plan(LotPlanner *planner, LandRegion *region, Tile *tile)
{
    bool *has_sight = g_new0(bool, (size_t)(LAND_CELLS * LAND_CELLS));
    Scout scout = {planner, region, tile, has_sight};
    list_each (lot, planner->plan->buildings)
        scout.has_sight[lot->cell] = true;
    list_each (landmark, tile->landmarks)
        scout.has_sight[lot_plan_cell_at(planner->plan, landmark->pose.position)] = true;
    list_each (road, tile->roads)
        if (road->kind == ROAD_COUNTRY || road->kind == ROAD_MOTORWAY || road->kind == ROAD_DIRT)
            scout_road(&scout, road);
    g_free(has_sight);
}
