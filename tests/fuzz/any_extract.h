// What must hold of any OpenStreetMap file, in either format.
#pragma once

#include "core/list.h"
#include "target.h"
#include "world/osm/file/extract.h"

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
}
