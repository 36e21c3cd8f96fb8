// What must hold of any OpenStreetMap file, in either format, and of the town that it makes.
#pragma once

#include "core/list.h"
#include "target.h"
#include "world/ground.h"
#include "world/osm/source.h"

#define CHECKED_REACH 60.0  // metres round a place, which is a few cells
#define MAX_OPENED_AREA 4e6 // square metres; laying out more would slow the search

static inline void check_tags(OsmTags tags)
{
    for (int i = 0; i < tags.count; i++) {
        check_message(tags.items[i].key, "");
        check_message(tags.items[i].value, "");
        g_assert_false(isinf(osm_tag_number(tags, tags.items[i].key)));
        g_assert_false(osm_tag_metres(tags, tags.items[i].key) < 0);
        g_assert_false(osm_tag_speed(tags, tags.items[i].key) <= 0);
    }
}

// The sign is 1 for an outline and -1 for a hole.
static inline void check_ring(const Vec2 *corners, int sign)
{
    int count = (int)arrlen(corners);
    g_assert_cmpint(count, >=, 3);
    g_assert_cmpfloat(sign * polygon_area(corners, count), >=, 0);
    for (int i = 0; i < count; i++)
        g_assert_cmpfloat(vec2_distance(corners[i], corners[(i + 1) % count]), >, 0);
}

static inline void check_extract(const OsmExtract *extract)
{
    Vec2 size = aabb_size(extract->bounds);
    g_assert_true(size.x > 0 && size.z > 0 && size.x * size.z <= OSM_MAX_AREA);
    g_assert_true(lon_lat_check(extract->origin, NULL));
    list_each (node, extract->nodes) {
        g_assert_true(isfinite(vec2_length(node->position)));
        g_assert_true(node == extract->nodes || node[-1].id < node->id);
        check_tags(node->tags);
    }
    list_each (way, extract->ways) {
        g_assert_cmpint(arrlen(way->nodes), >=, 2);
        list_each (node, way->nodes) {
            g_assert_true(*node >= 0 && *node < arrlen(extract->nodes));
            g_assert_true(node == way->nodes || node[-1] != *node);
        }
        check_tags(way->tags);
    }
    list_each (area, extract->areas) {
        check_ring(area->polygon.outline, 1);
        list_each (hole, area->polygon.holes)
            check_ring(*hole, -1);
        check_tags(area->tags);
    }
}

static inline void check_roads(World *world, Aabb area)
{
    FeatureId *ids = NULL;
    world_find_roads(world, area, &ids);
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        g_assert_true(road->length > 0 && isfinite(road->length) && road->width > 0);
        g_assert_cmpint(road->lanes[0] + road->lanes[1], >, 0);
        g_assert_true(isfinite(ground_at(world, road->points[0], INFINITY).height));
    }
    arrfree(ids);
}

static inline void check_solids(World *world, Aabb area)
{
    Solid *solids = NULL;
    world_find_solids(world, area, &solids);
    list_each (solid, solids) {
        g_assert_true(isfinite(vec2_length(aabb_size(solid->box))));
        g_assert_true(isfinite(solid->base) && isfinite(solid->height) && solid->height > 0);
    }
    arrfree(solids);
}

static inline void try_town(const char *file_name, const OsmExtract *extract)
{
    g_autoptr(GError) error = NULL;
    WorldSource *source =
        osm_source_from_extract(extract, file_name, (RealTownOptions){.add_rows = true}, &error);
    if (!source) {
        check_refusal(error, file_name);
        return;
    }
    World *world = world_from_source(source);
    check_message(world_town_at(world, source->start.position)->name, "");
    const Vec2 places[] = {source->start.position, aabb_centre(extract->bounds)};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        check_roads(world, aabb_around(places[i], CHECKED_REACH));
        check_solids(world, aabb_around(places[i], CHECKED_REACH));
    }
    world_free(world);
}

static inline void try_extract(const char *file_name, const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) contents = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(OsmExtract) extract = osm_extract_parse(file_name, contents, &error);
    if (!extract) {
        check_refusal(error, file_name);
        return;
    }
    g_assert_no_error(error);
    check_extract(extract);
    Vec2 size_of_town = aabb_size(extract->bounds);
    if (size_of_town.x * size_of_town.z <= MAX_OPENED_AREA)
        try_town(file_name, extract);
}
