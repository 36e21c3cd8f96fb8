#include "city/map_json.h"

#include <glib.h>

#include "core/list.h"

static json_t *point_json(Vec2 point)
{
    return json_pack("[f, f]", point.x, point.z);
}

static json_t *towns_json(World *world, Aabb area)
{
    json_t *all = json_array();
    Town *towns = NULL;
    world_find_towns(world, area, &towns);
    list_each (town, towns)
        json_array_append_new(all, json_pack("{s:s, s:o, s:o}", "name", town->name, "min",
                                             point_json(town->bounds.min), "max",
                                             point_json(town->bounds.max)));
    arrfree(towns);
    return all;
}

static json_t *roads_json(World *world, Aabb area)
{
    json_t *all = json_array();
    FeatureId *ids = NULL;
    world_find_roads(world, area, &ids);
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        json_t *line = json_array();
        list_each (point, road->points)
            json_array_append_new(line, point_json(*point));
        json_array_append_new(all, json_pack("{s:f, s:o}", "width", road->width, "points", line));
    }
    arrfree(ids);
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

json_t *map_json(World *world, Vec2 centre, double radius)
{
    const WorldSource *source = world_source(world);
    Aabb area = aabb_around(centre, radius);
    Pose start = source->start;

    json_t *map = json_object();
    json_object_set_new(map, "seed", json_sprintf("%" G_GUINT64_FORMAT, source->seed));
    json_object_set_new(map, "generator", json_integer(source->generator));
    json_object_set_new(map, "start",
                        json_pack("{s:f, s:f, s:f}", "x", start.position.x, "z", start.position.z,
                                  "heading", degrees(start.heading)));
    json_object_set_new(map, "towns", towns_json(world, area));
    json_object_set_new(map, "roads", roads_json(world, area));
    json_object_set_new(map, "solids", solids_json(world, area));
    return map;
}
