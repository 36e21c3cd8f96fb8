#include "city/map_json.h"

#include <glib.h>

#include "core/list.h"
#include "world/roads.h"

static json_t *point_json(Vec2 point)
{
    return json_pack("[f, f]", point.x, point.z);
}

static json_t *towns_json(World *world, Aabb area)
{
    json_t *towns = json_array();
    Rect regions = world_regions(area);
    for (int x = regions.min.x; x <= regions.max.x; x++) {
        for (int z = regions.min.z; z <= regions.max.z; z++) {
            const Town *town = world_town(world, (Vec2i){{x, z}});
            Aabb bounds = rect_box(town->bounds);
            if (aabb_touches(bounds, area))
                json_array_append_new(towns, json_pack("{s:s, s:o, s:o}", "name", town->name, "min",
                                                       point_json(bounds.min), "max",
                                                       point_json(bounds.max)));
        }
    }
    return towns;
}

static json_t *roads_json(World *world, Aabb area)
{
    json_t *all = json_array();
    Road *roads = NULL;
    Vec2 *points = NULL;
    roads_find(world, area, &roads);
    list_each (road, roads) {
        json_t *line = json_array();
        list_clear(points);
        road_points(world, *road, &points);
        list_each (point, points)
            json_array_append_new(line, point_json(*point));
        json_array_append_new(
            all, json_pack("{s:f, s:o}", "width", road_width(world, *road), "points", line));
    }
    arrfree(points);
    arrfree(roads);
    return all;
}

static json_t *solids_json(World *world, Aabb area)
{
    json_t *all = json_array();
    Solid *solids = NULL;
    world_find_solids(world, area, &solids);
    list_each (solid, solids)
        json_array_append_new(all,
                              json_pack("{s:s, s:o, s:o, s:f}", "kind", SOLID_NAMES[solid->kind],
                                        "min", point_json(solid->box.min), "max",
                                        point_json(solid->box.max), "height", solid->height));
    arrfree(solids);
    return all;
}

json_t *map_json(uint64_t seed, Vec2 centre, double radius)
{
    World *world = world_new(seed);
    Aabb area = aabb_around(centre, radius);
    Pose start = world_start(seed);

    json_t *map = json_object();
    json_object_set_new(map, "seed", json_sprintf("%" G_GUINT64_FORMAT, seed));
    json_object_set_new(map, "generator", json_integer(WORLD_GENERATOR));
    json_object_set_new(map, "start",
                        json_pack("{s:f, s:f, s:f}", "x", start.position.x, "z", start.position.z,
                                  "heading", degrees(start.heading)));
    json_object_set_new(map, "towns", towns_json(world, area));
    json_object_set_new(map, "roads", roads_json(world, area));
    json_object_set_new(map, "solids", solids_json(world, area));
    world_free(world);
    return map;
}
