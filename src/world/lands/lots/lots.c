#include "world/lands/lots/lots.h"

#include "world/lands/lots/buildings.h"
#include "world/lands/lots/cell_objects.h"
#include "world/lands/lots/cells.h"
#include "world/lands/lots/districts.h"
#include "world/lands/lots/farmland.h"
#include "world/lands/lots/open_spaces.h"

#define RIVER_BANK 7.0 // metres that are left open
#define ELBOW_ROOM 2.0 // metres, round a landmark's ground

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

Lots *lots_new(const LotSpec *spec, const LandRegion *region, const WorldSource *source, Tile *tile)
{
    Lots *lots = g_new(Lots, 1);
    lots->plan = (LotPlan){spec, region};
    LotPlanner planner = {&lots->plan, spec, region,
                          source,      tile, occupancy_new(region->bounds, tile->roads)};
    list_each (taken, region->reserves)
        reserve(&planner, &taken->outline);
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
    farmland_plan(&planner);
    tile->parcels = cells_make(&planner);
    free_planner(&planner);
    list_shrink(lots->plan.buildings);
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
