#include "view/city/world_streets.h"

#include "core/list.h"
#include "view/scenery/street_stream.h"
#include "view/streets/block_floor.h"
#include "world/streets/street_planner.h"

#define MID_ATLANTIC (-30) // degrees east

static double wall_shade_at(void *world, Vec2 point)
{
    FeatureId *ids = NULL;
    world_find_parcels(world, aabb_around(point, 0), PARCEL_BLOCK, &ids);
    double shade = arrlen(ids) > 0 ? block_wall_shade(world_parcel(world, ids[0])) : 0;
    arrfree(ids);
    return shade;
}

// Yellow centre lines are American, and so is the look of a generated world.
static PaintCustoms customs_of(const WorldSource *source)
{
    bool old_world = source->origin && source->origin->longitude > MID_ATLANTIC;
    return (PaintCustoms){source->keeps_left,
                          .white_centre_lines = old_world || source->keeps_left};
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
    StreetPlan plan = street_plan_new(roads, area, detail, customs_of(world_source(world)));
    arrfree(roads);
    arrfree(ids);
    return plan;
}

void world_streets_stream(Scenery *scenery, World *world, const Frame *frame)
{
    StreetSource source = {.plan = plan_area,
                           .context = world,
                           .style = {.wall_shade = wall_shade_at, .context = world}};
    street_stream(scenery, &source, frame);
}
