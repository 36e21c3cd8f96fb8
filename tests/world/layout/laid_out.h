// Opens a small town, and looks at what was laid out in it.
#pragma once

#include "../osm/town_file.h"
#include "world/world.h"

#define TOWN_REACH 300 // metres

// It has one street, from west to east through the origin.
static inline TownFile town_with_street(void)
{
    TownFile town = town_file_new(TOWN_REACH);
    town_way(&town, "highway=residential", "-200,0 0,0 200,0");
    return town;
}

static inline void town_rectangle(TownFile *town, const char *tags, int x, int z, int width,
                                  int depth)
{
    g_autofree char *points = g_strdup_printf("%d,%d %d,%d %d,%d %d,%d %d,%d", x, z, x + width, z,
                                              x + width, z + depth, x, z + depth, x, z);
    town_way(town, tags, points);
}

static inline World *town_open(TownFile *town, RealTownOptions options)
{
    g_autofree char *path = town_file_save(town);
    World *world = world_open(path, options, NULL);
    assert_int_equal(g_remove(path), 0);
    assert_non_null(world);
    return world;
}

// Returns a list of those of a kind within the bounds' cells, which are few enough to stay cached.
static inline WorldObject *objects_of_kind(World *world, SolidKind kind)
{
    FeatureId *cells = NULL;
    WorldObject *found = NULL;
    world_find_parcels(world, aabb_around((Vec2){0}, TOWN_REACH), PARCEL_CELL, &cells);
    list_each (cell, cells) {
        const WorldObject *objects = world_objects(world, *cell);
        list_each (object, objects)
            if (object->solid.kind == kind)
                arrput(found, *object);
    }
    arrfree(cells);
    return found;
}

// The one that covers a point. It has no plan if there is none.
static inline WorldObject building_at(World *world, double x, double z)
{
    WorldObject found = {0}, *buildings = objects_of_kind(world, SOLID_BUILDING);
    list_each (building, buildings) {
        list_each (part, building->plan->parts) {
            if (holed_polygon_contains(&part->footprint, (Vec2){x, z})) {
                assert_null(found.plan);
                found = *building;
            }
        }
    }
    arrfree(buildings);
    return found;
}

// The cover that shows at a point, or -1 for meadow.
static inline int cover_shown(World *world, double x, double z)
{
    int cover = -1;
    FeatureId *cells = NULL;
    world_find_parcels(world, aabb_around((Vec2){x, z}, 0), PARCEL_CELL, &cells);
    list_each (cell, cells) {
        const Parcel *parcel = world_parcel(world, *cell);
        list_each (area, parcel->areas)
            if (holed_polygon_contains(&area->polygon, (Vec2){x, z}))
                cover = MAX(cover, (int)area->cover);
    }
    arrfree(cells);
    return cover;
}
