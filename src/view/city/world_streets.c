#include "view/city/world_streets.h"

#include "core/list.h"
#include "view/streets/block_floor.h"
#include "view/streets/street_mesher.h"
#include "view/visibility.h"

// Each cell is four of the next level, or one.
static const struct {
    double side;  // metres
    double range; // times the range of a building's trim, within which the next level takes over
    StreetDetail detail;
} LEVELS[] = {
    {.side = 512, .range = 1.8, .detail = STREETS_PLAIN},
    {.side = 256, .range = 1.8, .detail = STREETS_PLAIN},
    {.side = 256, .range = 0.7, .detail = STREETS_PAINTED},
    {.side = 128, .range = 0.7, .detail = STREETS_PAINTED},
    {.side = 128, .range = -INFINITY, .detail = STREETS_KERBED},
};

static double wall_shade_at(void *world, Vec2 point)
{
    FeatureId *ids = NULL;
    world_find_parcels(world, aabb_around(point, 0), PARCEL_BLOCK, &ids);
    double shade = arrlen(ids) > 0 ? block_wall_shade(world_parcel(world, ids[0])) : 0;
    arrfree(ids);
    return shade;
}

static StreetMesh *mesh_cell(World *world, Aabb area, StreetDetail detail)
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
    StreetPlan plan = street_plan_new(roads, area, detail, world_source(world)->keeps_left);
    StreetMesh *streets =
        street_mesh_new(&plan, area, (StreetStyle){.wall_shade = wall_shade_at, .context = world});
    street_plan_free(&plan);
    arrfree(roads);
    arrfree(ids);
    return streets;
}

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the levels
static void stream_cell(Scenery *scenery, World *world, const Frame *frame, CacheKey cell)
{
    double side = LEVELS[cell.index].side;
    Aabb area = {{cell.x * side, cell.z * side}, {(cell.x + 1) * side, (cell.z + 1) * side}};
    double distance = aabb_distance(area, frame->viewpoint.pose.position);
    if (distance > frustum_range(frame, 0))
        return;
    if (distance < LEVELS[cell.index].range * QUALITIES[frame->quality].trim_range) {
        int across = (int)(side / LEVELS[cell.index + 1].side);
        for (int i = 0; i < across * across; i++)
            stream_cell(scenery, world, frame,
                        (CacheKey){cell.x * across + i / across, cell.z * across + i % across,
                                   cell.index + 1});
    } else if (!scenery_keep_streets(scenery, cell)) {
        scenery_add_streets(scenery, cell, mesh_cell(world, area, LEVELS[cell.index].detail));
    }
}

void world_streets_stream(Scenery *scenery, World *world, const Frame *frame)
{
    Aabb area = aabb_around(frame->viewpoint.pose.position, frustum_range(frame, 0));
    double side = LEVELS[0].side;
    for (int x = (int)floor(area.min.x / side); x * side < area.max.x; x++)
        for (int z = (int)floor(area.min.z / side); z * side < area.max.z; z++)
            stream_cell(scenery, world, frame, (CacheKey){x, z, 0});
}
