#include "view/city/world_streets.h"

#include "core/list.h"
#include "view/scenery/street_stream.h"
#include "view/streets/block_floor.h"
#include "world/streets/street_planner.h"
#include "world/terrain.h"

static double wall_shade_at(void *world, Vec2 point)
{
    FeatureId *ids = NULL;
    world_find_parcels(world, aabb_around(point, 0), PARCEL_BLOCK, &ids);
    double shade = arrlen(ids) > 0 ? block_wall_shade(world_parcel(world, ids[0])) : 0;
    arrfree(ids);
    return shade;
}

// A road that crosses a tile's edge ends at a junction of the next tile.
static bool is_ready(void *world, Aabb area)
{
    Aabb needed = aabb_grow(area, STREET_MARGIN);
    if (!world_is_ready(world, needed))
        return false;
    FeatureId *ids = NULL;
    world_find_roads(world, needed, &ids);
    bool ready = true;
    list_each (id, ids)
        ready = ready && world_tile_is_ready(world, id->tile) &&
                world_is_ready(world, world_road(world, *id)->bounds);
    arrfree(ids);
    return ready;
}

static StreetPlan plan_area(void *world, Aabb area, StreetDetail detail)
{
    FeatureId *ids = NULL;
    StreetRoad *roads = NULL;
    world_find_roads(world, aabb_grow(area, STREET_MARGIN), &ids);
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        StreetRoad street = {road,
                             {world_junction(world, road->from), world_junction(world, road->to)}};
        arrput(roads, street);
    }
    const WorldSource *source = world_source(world);
    StreetPlan plan = street_plan_new(
        roads, area, detail, (PaintCustoms){source->keeps_left, source->white_centre_lines});
    arrfree(roads);
    arrfree(ids);
    return plan;
}

void world_streets_stream(Scenery *scenery, World *world, const Frame *frame)
{
    StreetSource source = {.plan = plan_area,
                           .context = world,
                           .style = {.wall_shade = wall_shade_at,
                                     .context = world,
                                     .on_terrain = world_has_terrain(world)},
                           .is_ready = is_ready};
    street_stream(scenery, &source, frame);
}
