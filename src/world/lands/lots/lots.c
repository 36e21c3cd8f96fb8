#include "world/lands/lots/lots.h"

#include "world/lands/landmarks/plot.h"
#include "world/lands/lots/buildings.h"
#include "world/lands/lots/cell_objects.h"
#include "world/lands/lots/cells.h"
#include "world/lands/lots/districts.h"
#include "world/lands/lots/farmland.h"
#include "world/lands/lots/open_spaces.h"
#include "world/lands/lots/roadside.h"

#define RIVER_BANK 7.0 // metres that are left open
#define ELBOW_ROOM 2.0 // metres, round a landmark's ground
#define WAY_IN 7.0     // metres, to each side of the middle of a monument's square
#define FORECOURT 26.0 // metres before that

struct Lots {
    LotPlan plan;
};

static void reserve(LotPlanner *planner, const ConvexPolygon *outline)
{
    occupancy_add(planner->occupancy, outline, OCCUPANT_PLOT);
    for (int i = 0; i < outline->count; i++) {
        ConvexPolygon edge = convex_beside(
            outline->corners[i], outline->corners[(i + 1) % outline->count], -ELBOW_ROOM, 0);
        occupancy_add(planner->occupancy, &edge, OCCUPANT_PLOT);
    }
    planner_add_zone(planner, ZONE_RESERVED, outline->corners, outline->count, (Vec2){0, -1});
}

// The paving runs on to the road at its front, and no row stands in the way.
static void pave_round(LotPlanner *planner, const Reserve *taken)
{
    Plot plot = plot_of_reserve(taken);
    ConvexPolygon square = plot_outline(&plot);
    ConvexPolygon way_in =
        plot_rectangle(&plot, -vec2_distance(plot.origin, taken->access), 1, -WAY_IN, WAY_IN);
    ConvexPolygon view = plot_rectangle(&plot, -FORECOURT, 0, -plot.width / 2, plot.width / 2);
    planner_add_zone(planner, ZONE_PATH, square.corners, square.count, plot.ahead);
    planner_add_zone(planner, ZONE_PATH, way_in.corners, way_in.count, plot.ahead);
    occupancy_add(planner->occupancy, &view, OCCUPANT_PLOT);
}

static void keep_out_of_river(LotPlanner *planner, const River *river)
{
    for (ptrdiff_t i = 1; i < arrlen(river->points); i++) {
        const RiverPoint *to = &river->points[i], *from = to - 1;
        double reach = to->half_width + RIVER_BANK;
        if (vec2_distance(from->position, to->position) == 0)
            continue;
        ConvexPolygon stretch = convex_beside(from->position, to->position, -reach, reach);
        occupancy_add(planner->occupancy, &stretch, OCCUPANT_PLOT);
    }
}

static void keep_off_motorway(LotPlanner *planner, const MotorwayPlan *motorway)
{
    const int pieces = 128;
    const double step = REGION_SIDE_METRES / pieces;
    for (int i = 0; i < pieces && motorway->exists; i++) {
        double along = motorway->middle + (i - pieces / 2.0) * step;
        double reach = motorway_half_width(motorway, along + step / 2);
        ConvexPolygon stretch =
            convex_beside(motorway_point(motorway, along, 0),
                          motorway_point(motorway, along + step, 0), -reach, reach);
        occupancy_add(planner->occupancy, &stretch, OCCUPANT_PLOT);
    }
}

static void free_planner(LotPlanner *planner)
{
    list_each (block, planner->blocks)
        arrfree(block->outline);
    arrfree(planner->blocks);
    blocks_free(planner->faces);
    arrfree(planner->towns);
    arrfree(planner->sea_views);
    occupancy_free(planner->occupancy);
}

// The cells have their own copies, and no object depends on one.
static void drop_hedges(LotPlan *plan)
{
    size_t kept = 0;
    list_each (zone, plan->zones) {
        if (zone->zone == ZONE_HEDGE)
            holed_polygon_free(&zone->polygon);
        else
            plan->zones[kept++] = *zone;
    }
    arrsetlen(plan->zones, kept);
}

Lots *lots_new(const LotSpec *spec, LandRegion *region, const WorldSource *source, Tile *tile)
{
    Lots *lots = g_new(Lots, 1);
    lots->plan = (LotPlan){spec, region};
    LotPlanner planner = {&lots->plan, spec, region,
                          source,      tile, occupancy_new(region->bounds, tile->roads)};
    list_each (taken, region->reserves) {
        reserve(&planner, &taken->outline);
        if (taken->is_paved)
            pave_round(&planner, taken);
    }
    list_each (landmark, tile->landmarks) {
        ConvexPolygon foot = convex_octagon(landmark->pose.position, landmark->radius);
        if (landmark->kind == LANDMARK_CABLE_MAST ||
            (landmark->kind == LANDMARK_CABLE_CAR && !landmark->name))
            reserve(&planner, &foot);
    }
    list_each (platform, tile->platforms)
        reserve(&planner, &platform->outline);
    list_each (river, tile->rivers)
        keep_out_of_river(&planner, river);
    keep_off_motorway(&planner, &region->motorway);

    districts_plan(&planner);
    StreetSide *sides = street_sides_find(&planner);
    buildings_plan(&planner, sides);
    open_spaces_plan(&planner, sides);
    street_sides_free(sides);
    roadside_plan(&planner, region, tile);
    farmland_plan(&planner);
    tile->parcels = cells_make(&planner);
    free_planner(&planner);
    list_shrink(lots->plan.buildings);
    drop_hedges(&lots->plan);
    list_shrink(lots->plan.zones);
    list_shrink(lots->plan.props);
    return lots;
}

void lots_free(Lots *lots)
{
    list_each (zone, lots->plan.zones)
        holed_polygon_free(&zone->polygon);
    arrfree(lots->plan.zones);
    arrfree(lots->plan.buildings);
    arrfree(lots->plan.props);
    arrfree(lots->plan.tree_rows);
    g_free(lots);
}

WorldObject *lots_objects(const Lots *lots, const WorldSource *source, const Tile *tile,
                          const Parcel *cell)
{
    return cell_objects_make(&lots->plan, source, tile, cell);
}

WorldObject *lots_buildings(const Lots *lots, const Parcel *cell)
{
    return cell_objects_buildings(&lots->plan, cell);
}
