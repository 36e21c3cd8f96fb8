#include "city/discoveries/discovery.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "traffic/route.h"
#include "world/world_def.h"

#define TILE_MARGIN 330.0 // metres: the ground at a place depends on ramps, and they on their runs
#define DRAWS 12

static bool may_use_place(const DiscoverySearch *search, Vec2 position)
{
    const WorldSource *source = world_source(search->world);
    Vec2i tile = search->town->id.tile;
    Aabb inside = aabb_around(vec2_scale((Vec2){tile.x, tile.z}, source->tile_size),
                              source->tile_size / 2 - TILE_MARGIN);
    return !source->fills_slowly || aabb_distance(inside, position) == 0;
}

bool search_may_use_road(const DiscoverySearch *search, FeatureId id)
{
    Vec2i tile = search->town->id.tile;
    if (!world_source(search->world)->fills_slowly)
        return true;
    const Road *road = vec2i_equal(id.tile, tile) ? world_road(search->world, id) : NULL;
    return road && vec2i_equal(road->from.tile, tile) && vec2i_equal(road->to.tile, tile) &&
           may_use_place(search, road->bounds.min) && may_use_place(search, road->bounds.max);
}

DiscoverySearch discovery_search_new(World *world, const Town *town, Random *random, double radius,
                                     double outskirts)
{
    Aabb middle = aabb_around(town->centre, radius), bounds = aabb_grow(town->bounds, outskirts);
    DiscoverySearch search = {
        world, town, random,
        .area = {aabb_nearest(bounds, middle.min), aabb_nearest(bounds, middle.max)}};
    list_each (road, world_tile(world, town->id.tile)->roads)
        if (aabb_touches(search.area, road->bounds) && !road->roundabout &&
            search_may_use_road(&search, road->id))
            arrput(search.roads, road->id);
    return search;
}

void discovery_search_free(DiscoverySearch *search)
{
    arrfree(search->exclusions);
    arrfree(search->roads);
}

bool search_has_room_at(const DiscoverySearch *search, Vec2 position)
{
    list_each (exclusion, search->exclusions)
        if (vec2_within(exclusion->centre, position, exclusion->radius))
            return false;
    return aabb_distance(search->area, position) == 0 && may_use_place(search, position);
}

bool search_draw_place(DiscoverySearch *search, RoadPlace *place)
{
    for (int i = 0; i < DRAWS && arrlen(search->roads) > 0; i++) {
        int index = random_int(search->random, 0, (int)arrlen(search->roads) - 1);
        const Road *road = world_road(search->world, search->roads[index]);
        bool reversed =
            road->lanes[0] == 0 || (road->lanes[1] > 0 && random_chance(search->random, 50));
        double along = random_real(search->random, 0, road->length);
        Pose pose = polyline_pose(road->points, along);
        *place = (RoadPlace){{road->id, reversed},
                             along,
                             {pose.position, remainder(pose.heading + reversed * M_PI, TAU)}};
        if (search_has_room_at(search, pose.position))
            return true;
    }
    return false;
}

bool search_can_drive_to(const DiscoverySearch *search, Vec2 position)
{
    if (!world_is_real(search->world))
        return true;
    Route route = route_find(search->world, world_source(search->world)->start, 0, position);
    bool is_found = route.roads != NULL;
    arrfree(route.roads);
    return is_found;
}
