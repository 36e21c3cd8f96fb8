#include "world/osm/file/bounds.h"

#include "core/list.h"

#define METRES_PER_DEGREE 111320.0 // roughly, of latitude
#define OUTLIER_GAP 1000.0  // metres of nothing, at the least, between the town and an outlier
#define MAX_OVERHANG 1000.0 // metres by which a long way may widen the town
#define MIN_CROWD 5         // ways: among fewer, none can be called too long
#define MARGIN 30.0         // metres round the outermost building or street

// Degrees scaled to about a metre near one place. Unlike a true projection, it keeps a box a box.
typedef struct {
    LonLat origin;
    double x_scale;
} Chart;

typedef bool WayFilter(OsmTags tags);
typedef Aabb Bounder(const Aabb *boxes);

static bool is_local_street(OsmTags tags)
{
    return osm_tag_is(tags, "highway", "residential|living_street|unclassified|service|pedestrian");
}

bool osm_is_local(OsmTags tags)
{
    return osm_tag(tags, "building") || is_local_street(tags);
}

static bool is_building_or_highway(OsmTags tags)
{
    return osm_tag(tags, "building") || osm_tag(tags, "highway");
}

static Chart chart_at(LonLat origin)
{
    return (Chart){origin, METRES_PER_DEGREE * fmax(cos(radians(origin.latitude)), 1e-6)};
}

// Here z runs north.
static Vec2 chart_point(Chart chart, LonLat point)
{
    return (Vec2){remainder(point.longitude - chart.origin.longitude, 360) * chart.x_scale,
                  (point.latitude - chart.origin.latitude) * METRES_PER_DEGREE};
}

static LonLat chart_degrees(Chart chart, Vec2 point)
{
    return (LonLat){chart.origin.longitude + clamp(point.x / chart.x_scale, -180, 180),
                    clamp(chart.origin.latitude + point.z / METRES_PER_DEGREE, -90, 90)};
}

// AABB_EMPTY if all its nodes are missing.
static Aabb chart_way(Chart chart, const OsmElements *elements, const OsmElement *way)
{
    Aabb box = AABB_EMPTY;
    for (int i = 0; i < way->parts.count; i++) {
        const OsmElement *node = osm_way_node(elements, way, i);
        if (node)
            box = aabb_union(
                box, aabb_around(chart_point(chart, osm_location_degrees(node->location)), 0));
    }
    return box;
}

// Whether there are streets or buildings, and all are outside.
static bool misses_town(const OsmElements *elements, LonLatBox bounds)
{
    Chart chart = chart_at(osm_bounds_centre(bounds));
    Aabb box = aabb_spanning(chart_point(chart, bounds.min), chart_point(chart, bounds.max));
    bool has_town = false;
    list_each (way, elements->lists[OSM_WAY]) {
        if (!is_building_or_highway(osm_element_tags(elements, way)))
            continue;
        if (aabb_touches(box, chart_way(chart, elements, way)))
            return false;
        has_town = true;
    }
    return has_town;
}

// Sorts a list, and finds the run of its values that holds the middle half and has no wide gap.
static void find_cluster(double *values, double *low, double *high)
{
    g_assert(values);
    list_sort(values, compare_doubles);
    ptrdiff_t count = arrlen(values), first = count / 4, last = count - 1 - first;
    double gap = fmax(OUTLIER_GAP, values[last] - values[first]);
    while (first > 0 && values[first] - values[first - 1] <= gap)
        first--;
    while (last < count - 1 && values[last + 1] - values[last] <= gap)
        last++;
    *low = values[first];
    *high = values[last];
}

// The bounds of a list of one or more boxes, without outliers.
static Aabb bound_cluster(const Aabb *boxes)
{
    double *xs = NULL, *zs = NULL;
    list_each (box, boxes) {
        arrput(xs, aabb_centre(*box).x);
        arrput(zs, aabb_centre(*box).z);
    }
    Aabb centres = AABB_EMPTY, all = AABB_EMPTY;
    find_cluster(xs, &centres.min.x, &centres.max.x);
    find_cluster(zs, &centres.min.z, &centres.max.z);
    arrfree(xs);
    arrfree(zs);
    list_each (box, boxes)
        if (aabb_distance(centres, aabb_centre(*box)) == 0)
            all = aabb_union(all, *box);
    all = aabb_union(all, centres);
    if (arrlen(boxes) < MIN_CROWD)
        return all;
    Aabb fence = aabb_grow(centres, MAX_OVERHANG);
    return (Aabb){aabb_nearest(fence, all.min), aabb_nearest(fence, all.max)};
}

// The node of median latitude among a few, which is in the town if most are.
static LonLat find_typical_node(const OsmElement *nodes)
{
    enum { SAMPLES = 15 };
    for (int i = 0; i < SAMPLES && nodes; i++) {
        OsmLocation location = nodes[arrlen(nodes) * i / SAMPLES].location;
        int below = 0, above = 0;
        for (int j = 0; j < SAMPLES; j++) {
            below += nodes[arrlen(nodes) * j / SAMPLES].location.latitude < location.latitude;
            above += nodes[arrlen(nodes) * j / SAMPLES].location.latitude > location.latitude;
        }
        if (MAX(below, above) <= SAMPLES / 2)
            return osm_location_degrees(location);
    }
    return (LonLat){0};
}

static Aabb bound_all(const Aabb *boxes)
{
    Aabb all = AABB_EMPTY;
    list_each (box, boxes)
        all = aabb_union(all, *box);
    return all;
}

static bool has_local_street(const OsmElements *elements)
{
    list_each (way, elements->lists[OSM_WAY])
        if (is_local_street(osm_element_tags(elements, way)))
            return true;
    return false;
}

static LonLatBox bound_ways(const OsmElements *elements, WayFilter *counts, Bounder *bound)
{
    Chart chart = chart_at(find_typical_node(elements->lists[OSM_NODE]));
    Aabb *boxes = NULL;
    list_each (way, elements->lists[OSM_WAY]) {
        if (!counts(osm_element_tags(elements, way)))
            continue;
        Aabb box = chart_way(chart, elements, way);
        if (box.min.x <= box.max.x)
            arrput(boxes, box);
    }
    Aabb town = aabb_grow(boxes ? bound(boxes) : (Aabb){0}, MARGIN);
    arrfree(boxes);
    return (LonLatBox){chart_degrees(chart, town.min), chart_degrees(chart, town.max)};
}

LonLatBox osm_bounds_choose(const OsmElements *elements)
{
    if (elements->has_bounds && !osm_bounds_check(elements->bounds, NULL))
        return bound_ways(elements, is_building_or_highway, bound_all);
    if (elements->has_bounds && !misses_town(elements, elements->bounds))
        return elements->bounds;
    return bound_ways(elements, has_local_street(elements) ? osm_is_local : is_building_or_highway,
                      bound_cluster);
}
