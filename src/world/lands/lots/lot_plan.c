#include "world/lands/lots/lot_plan.h"

#include "world/layout/massing.h"

#define WATER_STEP 22.0 // metres between the places that are looked at
#define SHORE 1.2       // metres above the water, from which land is dry

ConvexPolygon lot_footprint(const LotPlan *plan, const Lot *lot)
{
    ConvexPolygon footprint = {.count = lot->corner_count};
    for (int i = 0; i < footprint.count; i++)
        footprint.corners[i] = vec2_add(plan->region->bounds.min,
                                        (Vec2){lot->corners[i].x / 1e3, lot->corners[i].z / 1e3});
    return footprint;
}

double lot_height(const Lot *lot)
{
    return lot->plinth + massing_wall_height(lot->use, lot->storeys) + lot->rise;
}

int lot_plan_cell_at(const LotPlan *plan, Vec2 point)
{
    Vec2 at = vec2_scale(vec2_sub(point, plan->region->bounds.min), 1 / LAND_CELL_SIDE);
    return (int)clamp(at.z, 0, LAND_CELLS - 1) * LAND_CELLS + (int)clamp(at.x, 0, LAND_CELLS - 1);
}

TerrainPoint planner_ground(const LotPlanner *planner, Vec2 point)
{
    return planner->source->terrain_at(planner->source, planner->tile,
                                       aabb_nearest(planner->region->bounds, point));
}

bool planner_sees_water(const LotPlanner *planner, Vec2 point, Vec2 direction, double reach)
{
    const HeightGrid *grid = planner->region->grid;
    for (int i = 1; i * WATER_STEP <= reach; i++) {
        Vec2 beyond = vec2_add_scaled(point, direction, i * WATER_STEP);
        if (grid->heights[height_grid_nearest(grid, beyond)] < SEA_LEVEL)
            return true;
    }
    return false;
}

bool planner_is_dry(const LotPlanner *planner, const ConvexPolygon *area)
{
    Aabb inside = aabb_grow(planner->region->bounds, -REGION_MARGIN);
    for (int i = 0; i < area->count; i++) {
        if (aabb_distance(inside, area->corners[i]) > 0)
            return false;
        TerrainPoint ground = land_region_terrain(planner->region, area->corners[i]);
        if (ground.height < ground.water + SHORE)
            return false;
    }
    return true;
}

Random planner_random(const LotPlanner *planner, Stream stream, Vec2 place)
{
    return stream_at(planner->region->seed, stream, nearest_decimetres(place));
}

void planner_add_zone(LotPlanner *planner, Zone zone, const Vec2 *corners, int count, Vec2 grain)
{
    if (count < 3)
        return;
    ZonePatch patch = {zone, .box = points_bounds(corners, count), .heading = vec2_heading(grain)};
    arrsetcap(patch.polygon.outline, (size_t)count);
    for (int i = 0; i < count; i++)
        arrput(patch.polygon.outline, corners[i]);
    arrput(planner->plan->zones, patch);
}

void planner_add_prop(LotPlanner *planner, SolidKind kind, Vec2 position, Vec2 facing)
{
    arrput(planner->plan->props, ((SiteProp){kind, {position, vec2_heading(facing)}}));
}
