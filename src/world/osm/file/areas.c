#include "world/osm/file/areas.h"

#include "core/list.h"
#include "world/osm/file/bounds.h"
#include "world/osm/file/rings.h"

#define TOWN_SAMPLES 128
#define MAX_REUSE 8 // how many multipolygons a way is in, on average, before the rest are skipped
#define SPARE_POINTS 100000

// The keys that say what an area is.
static const char *const FEATURE_KEYS[] = {
    "aeroway", "amenity",  "building", "building:part", "highway", "landuse",
    "leisure", "man_made", "natural",  "place",         "water",   "waterway",
};

typedef struct {
    const OsmElements *elements;
    const Vec2 *positions;
    Aabb bounds;
    Vec2 *town;            // a list of points on buildings and local streets
    bool *is_replaced;     // for each way: a multipolygon stands for its area
    int *last_relation;    // for each way: 1 + the index of the last relation that used it
    ptrdiff_t points_left; // that multipolygons may still use
    OsmArea *areas;
} Assembler;

static Vec2 node_position(const Assembler *assembler, const OsmElement *node)
{
    return assembler->positions[node - assembler->elements->lists[OSM_NODE]];
}

static void sample_town(Assembler *assembler)
{
    const OsmElements *elements = assembler->elements;
    const OsmElement *ways = elements->lists[OSM_WAY];
    for (ptrdiff_t i = 0; i < arrlen(ways); i += 1 + arrlen(ways) / TOWN_SAMPLES) {
        if (ways[i].parts.count == 0 || !osm_is_local(osm_element_tags(elements, &ways[i])))
            continue;
        const OsmElement *node = osm_way_node(elements, &ways[i], 0);
        if (node)
            arrput(assembler->town, node_position(assembler, node));
    }
}

// Appends a way to a list of lines, cut wherever a node is missing.
static void add_lines(const Assembler *assembler, const OsmElement *way, Vec2 ***lines)
{
    Vec2 *line = NULL;
    for (int i = 0; i <= way->parts.count; i++) {
        const OsmElement *node =
            i < way->parts.count ? osm_way_node(assembler->elements, way, i) : NULL;
        if (node) {
            Vec2 point = node_position(assembler, node);
            if (!line || vec2_distance(arrlast(line), point) > 0)
                arrput(line, point);
            continue;
        }
        if (arrlen(line) >= 2)
            arrput(*lines, g_steal_pointer(&line));
        arrfree(line);
    }
}

static bool is_uninhabited(OsmTags tags)
{
    return osm_tag(tags, "natural") || osm_tag(tags, "waterway") || osm_tag(tags, "water") ||
           osm_tag_is(tags, "landuse", "forest|reservoir|basin|meadow|farmland");
}

static void add_areas(Assembler *assembler, int64_t id, OsmTags tags, Outlines lines)
{
    RingHints hints = {
        .bounds = assembler->bounds,
        .is_small = osm_tag(tags, "building") || osm_tag(tags, "building:part"),
        .outside = is_uninhabited(tags) ? assembler->town : NULL,
    };
    HoledPolygon *polygons = rings_assemble(lines, &hints);
    list_each (polygon, polygons)
        arrput(assembler->areas, ((OsmArea){id, *polygon, tags}));
    arrfree(polygons);
}

static bool has_feature(OsmTags tags)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FEATURE_KEYS); i++)
        if (osm_tag(tags, FEATURE_KEYS[i]))
            return true;
    return false;
}

static bool is_same_feature(OsmTags a, OsmTags b)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FEATURE_KEYS); i++)
        if (g_strcmp0(osm_tag(a, FEATURE_KEYS[i]), osm_tag(b, FEATURE_KEYS[i])) != 0)
            return false;
    return true;
}

// A multipolygon in the old style has its tags on an outer way.
static OsmTags find_tags(const OsmElements *elements, const OsmElement *relation)
{
    OsmTags own = osm_element_tags(elements, relation);
    if (has_feature(own))
        return own;
    for (int i = 0; i < relation->parts.count; i++) {
        OsmMember member = elements->members[relation->parts.first + i];
        const OsmElement *way = osm_elements_find(elements, OSM_WAY, member.way);
        OsmTags tags = way && !member.is_inner ? osm_element_tags(elements, way) : (OsmTags){0};
        // Roads, rivers and coasts also bound areas that they have nothing to do with.
        if (has_feature(tags) && !osm_tag(tags, "highway") &&
            !osm_tag_is(tags, "waterway", "river|stream|canal|ditch|drain") &&
            !osm_tag_is(tags, "natural", "coastline"))
            return tags;
    }
    return own;
}

static void add_multipolygon(Assembler *assembler, int index)
{
    const OsmElements *elements = assembler->elements;
    const OsmElement *relation = &elements->lists[OSM_RELATION][index];
    OsmTags tags = find_tags(elements, relation);
    bool is_old_style = tags.items != osm_element_tags(elements, relation).items;
    Outlines lines = {0};
    for (int i = 0; i < relation->parts.count && assembler->points_left > 0; i++) {
        OsmMember member = elements->members[relation->parts.first + i];
        const OsmElement *way = osm_elements_find(elements, OSM_WAY, member.way);
        if (!way)
            continue;
        ptrdiff_t at = way - elements->lists[OSM_WAY];
        if (assembler->last_relation[at] == index + 1)
            continue;
        assembler->last_relation[at] = index + 1;
        assembler->points_left -= way->parts.count;
        add_lines(assembler, way, member.is_inner ? &lines.inner : &lines.outer);
        if ((is_old_style || !member.is_inner) && has_feature(tags) &&
            is_same_feature(tags, osm_element_tags(elements, way)))
            assembler->is_replaced[at] = true;
    }
    add_areas(assembler, -relation->id, tags, lines);
}

static void add_closed_way(Assembler *assembler, const OsmElement *way)
{
    const OsmElements *elements = assembler->elements;
    OsmRange refs = way->parts;
    if (way->tags.count == 0 || refs.count < 4 ||
        elements->refs[refs.first] != elements->refs[refs.first + refs.count - 1])
        return;
    Outlines lines = {0};
    add_lines(assembler, way, &lines.outer);
    add_areas(assembler, way->id, osm_element_tags(elements, way), lines);
}

static int compare_areas(const void *first, const void *second)
{
    const OsmArea *a = first, *b = second;
    if (a->id != b->id)
        return a->id < b->id ? -1 : 1;
    Vec2 p = a->polygon.outline[0], q = b->polygon.outline[0];
    return p.x != q.x ? (p.x > q.x) - (p.x < q.x) : (p.z > q.z) - (p.z < q.z);
}

OsmArea *osm_areas_assemble(const OsmElements *elements, const Vec2 *positions, Aabb bounds)
{
    const OsmElement *ways = elements->lists[OSM_WAY];
    Assembler assembler = {
        .elements = elements,
        .positions = positions,
        .bounds = bounds,
        .is_replaced = g_new0(bool, arrlen(ways) + 1),
        .last_relation = g_new0(int, arrlen(ways) + 1),
        .points_left = MAX_REUSE * arrlen(elements->refs) + SPARE_POINTS,
    };
    sample_town(&assembler);
    for (int i = 0; i < arrlen(elements->lists[OSM_RELATION]); i++)
        add_multipolygon(&assembler, i);
    for (int i = 0; i < arrlen(ways); i++)
        if (!assembler.is_replaced[i])
            add_closed_way(&assembler, &ways[i]);
    g_free(assembler.is_replaced);
    g_free(assembler.last_relation);
    arrfree(assembler.town);
    list_sort(assembler.areas, compare_areas);
    return assembler.areas;
}
