#include "world/osm/file/extract.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "core/disjoint_sets.h"
#include "core/error.h"
#include "core/list.h"
#include "core/text.h"
#include "world/osm/file/areas.h"
#include "world/osm/file/bounds.h"
#include "world/osm/file/readers.h"

static bool is_same_place(const OsmElement *a, const OsmElement *b)
{
    return a->location.longitude == b->location.longitude &&
           a->location.latitude == b->location.latitude;
}

// Makes one node of neighbours on a way that are in the same place, so that no segment has zero
// length and whatever met at either still meets. The one with the most tags is kept. `indices` has
// for each ref the index of its node, or -1.
static void merge_coincident_nodes(const OsmElements *elements, int *indices)
{
    const OsmElement *nodes = elements->lists[OSM_NODE];
    int count = (int)arrlen(nodes), *sets = disjoint_sets_new(count),
        *kept = g_new0(int, count + 1);
    list_each (way, elements->lists[OSM_WAY])
        for (int i = way->parts.first + 1; i < way->parts.first + way->parts.count; i++) {
            int a = indices[i - 1], b = indices[i];
            if (a >= 0 && b >= 0 && is_same_place(&nodes[a], &nodes[b]))
                disjoint_sets_join(sets, a, b);
        }
    for (int i = 0; i < count; i++) {
        int set = disjoint_sets_find(sets, i);
        if (set == i || nodes[i].tags.count > nodes[kept[set]].tags.count)
            kept[set] = i;
    }
    for (int i = 0; i < arrlen(elements->refs); i++)
        if (indices[i] >= 0)
            indices[i] = kept[disjoint_sets_find(sets, indices[i])];
    g_free(kept);
    arrfree(sets);
}

// Takes over a way's nodes. Their box is what counts: a ring round the whole town is kept.
static void add_way(OsmExtract *extract, OsmWay way, const Vec2 *positions)
{
    Aabb box = AABB_EMPTY;
    list_each (node, way.nodes)
        box = aabb_union(box, aabb_around(positions[*node], 0));
    if (arrlen(way.nodes) >= 2 && aabb_touches(box, extract->bounds))
        arrput(extract->ways, way);
    else
        arrfree(way.nodes);
}

// Their indices are of the elements' nodes, until `add_nodes`.
static void add_ways(OsmExtract *extract, const OsmElements *elements, const Vec2 *positions)
{
    int *indices = g_new0(int, arrlen(elements->refs) + 1);
    for (int i = 0; i < arrlen(elements->refs); i++) {
        const OsmElement *node = osm_elements_find(elements, OSM_NODE, elements->refs[i]);
        indices[i] = node ? (int)(node - elements->lists[OSM_NODE]) : -1;
    }
    merge_coincident_nodes(elements, indices);
    list_each (element, elements->lists[OSM_WAY]) {
        if (element->tags.count == 0)
            continue;
        OsmWay way = {.id = element->id, .tags = osm_element_tags(elements, element)};
        for (int i = 0; i < element->parts.count; i++) {
            int node = indices[element->parts.first + i];
            if (node < 0) {
                add_way(extract, way, positions);
                way.nodes = NULL;
            } else if (!way.nodes || arrlast(way.nodes) != node)
                arrput(way.nodes, node);
        }
        add_way(extract, way, positions);
    }
    g_free(indices);
}

// Keeps those that have tags or are on a way.
static void add_nodes(OsmExtract *extract, const OsmElements *elements, const Vec2 *positions)
{
    const OsmElement *nodes = elements->lists[OSM_NODE];
    bool *is_used = g_new0(bool, arrlen(nodes) + 1);
    int *new_indices = g_new0(int, arrlen(nodes) + 1);
    list_each (way, extract->ways)
        list_each (node, way->nodes)
            is_used[*node] = true;
    for (int i = 0; i < arrlen(nodes); i++) {
        new_indices[i] = (int)arrlen(extract->nodes);
        OsmNode node = {nodes[i].id, positions[i], osm_element_tags(elements, &nodes[i])};
        if (is_used[i] || node.tags.count > 0)
            arrput(extract->nodes, node);
    }
    list_each (way, extract->ways)
        list_each (node, way->nodes)
            *node = new_indices[*node];
    g_free(new_indices);
    g_free(is_used);
}

// Takes over the elements' tags.
static OsmExtract *build_extract(OsmElements *elements, GError **error)
{
    osm_elements_sort(elements);
    LonLatBox bounds = osm_bounds_choose(elements);
    if (!osm_bounds_check(bounds, error))
        return NULL;
    OsmExtract *extract = g_new0(OsmExtract, 1);
    extract->origin = osm_bounds_centre(bounds);
    extract->bounds = osm_bounds_project(bounds);
    extract->hash = osm_elements_hash(elements);

    const OsmElement *nodes = elements->lists[OSM_NODE];
    Vec2 *positions = g_new0(Vec2, arrlen(nodes) + 1);
    for (int i = 0; i < arrlen(nodes); i++)
        positions[i] = lon_lat_project(extract->origin, osm_location_degrees(nodes[i].location));
    add_ways(extract, elements, positions);
    add_nodes(extract, elements, positions);
    extract->areas = osm_areas_assemble(elements, positions, extract->bounds);
    g_free(positions);
    extract->storage = g_memdup2(&elements->tags, sizeof elements->tags);
    elements->tags = (OsmTagStorage){0};
    return extract;
}

// Takes over the contents, which are NULL after a failure, and frees them as soon as it can.
static OsmExtract *read_contents(const char *file_name, GBytes *contents, GError **error)
{
    OsmElements elements = osm_elements_new();
    bool ok = contents && osm_read_any(contents, &elements, error);
    g_bytes_unref(contents);
    OsmExtract *extract = ok ? build_extract(&elements, error) : NULL;
    osm_elements_free(&elements);
    if (!extract) {
        g_autofree char *shown = text_sanitise(file_name);
        g_prefix_error(error, "%s: ", shown);
    }
    return extract;
}

// Mapping reads nothing yet, so a file that is too large is refused at once.
static GBytes *map_file(const char *path, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        error_set(error, ERROR_FAILURE, "cannot read the file: %s", g_strerror(errno));
        return NULL;
    }
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        error_set(error, ERROR_FAILURE, "this is %s, not a file: open a .osm or .osm.pbf file",
                  g_file_test(path, G_FILE_TEST_IS_DIR) ? "a folder" : "a pipe or a device");
        return NULL;
    }
    g_autoptr(GError) cause = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, &cause);
    if (!file) {
        error_set(error, ERROR_FAILURE, "cannot read the file: %s",
                  cause->code == G_FILE_ERROR_ACCES ? g_strerror(EACCES)
                                                    : "copy it to another folder");
        return NULL;
    }
    return g_mapped_file_get_bytes(file);
}

bool osm_file_is_recognised(const char *path)
{
    g_autoptr(GBytes) contents = map_file(path, NULL);
    return contents && osm_is_recognised(contents);
}

OsmExtract *osm_extract_read(const char *path, GError **error)
{
    return read_contents(path, map_file(path, error), error);
}

OsmExtract *osm_extract_parse(const char *file_name, GBytes *contents, GError **error)
{
    return read_contents(file_name, g_bytes_ref(contents), error);
}

void osm_extract_free(OsmExtract *extract)
{
    if (!extract)
        return;
    list_each (way, extract->ways)
        arrfree(way->nodes);
    list_each (area, extract->areas)
        holed_polygon_free(&area->polygon);
    arrfree(extract->nodes);
    arrfree(extract->ways);
    arrfree(extract->areas);
    osm_tag_storage_free(extract->storage);
    g_free(extract->storage);
    g_free(extract);
}
