#include "accident/streets/street_labels.h"

#include "accident/streets/road_graph.h"
#include "core/geometry/polyline.h"
#include "core/list.h"

#define STRAIGHT 0.8 // metres by which a road may stray from its label's line
#define UPRIGHT 0.02 // the sine of the angle from north within which a name is written upwards

// What a name's second label needs.
static const struct {
    double length; // as a fraction of the first's
    double gap;    // from the first, as a fraction of the area's longer side
} REPEAT = {.length = 0.6, .gap = 0.45};

static void add_straights(StreetLabel **labels, const Tile *graph, const Road *road, Aabb area)
{
    Interval clear = graph_road_clear_part(graph, road);
    if (clear.leave - clear.enter < STRAIGHT)
        return;
    Vec2 *line = NULL;
    polyline_slice(road->points, clear.enter, clear.leave, 0, &line);
    Vec2 *corners = polyline_simplified(line, STRAIGHT);
    for (ptrdiff_t i = 1; i < arrlen(corners); i++) {
        Interval part = segment_clip(corners[i - 1], corners[i], area);
        Vec2 span = vec2_sub(corners[i], corners[i - 1]), direction = vec2_unit(span);
        bool is_backwards = fabs(direction.x) < UPRIGHT ? direction.z > 0 : direction.x < 0;
        StreetLabel label = {
            .name = road->name,
            .centre = vec2_add_scaled(corners[i - 1], span, (part.enter + part.leave) / 2),
            .direction = is_backwards ? vec2_scale(direction, -1) : direction,
            .length = vec2_length(span) * (part.leave - part.enter),
            .road_width = road->width};
        if (label.length > 0)
            arrput(*labels, label);
    }
    arrfree(corners);
    arrfree(line);
}

// Places that tie go from west to east, so that the choice does not depend on the sort.
static int longest_first(const void *first, const void *second)
{
    const StreetLabel *a = first, *b = second;
    int order = compare_doubles(&(double){round(b->length)}, &(double){round(a->length)});
    order = order ? order : compare_doubles(&a->centre.x, &b->centre.x);
    return order ? order : compare_doubles(&a->centre.z, &b->centre.z);
}

StreetLabel *street_labels(const StreetLayout *layout, Aabb area)
{
    StreetLabel *places = NULL, *labels = NULL;
    list_each (road, layout->graph.roads)
        if (road->name && aabb_touches(road->bounds, area))
            add_straights(&places, &layout->graph, road, area);
    list_sort(places, longest_first);

    double gap = REPEAT.gap * fmax(aabb_size(area).x, aabb_size(area).z);
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_str_hash, g_str_equal); // NULL once repeated
    list_each (place, places) {
        void *found = NULL;
        bool is_new = !g_hash_table_lookup_extended(firsts, place->name, NULL, &found);
        const StreetLabel *first = found;
        if (is_new || (first && place->length > REPEAT.length * first->length &&
                       vec2_distance(place->centre, first->centre) > gap)) {
            g_hash_table_insert(firsts, (char *)place->name, is_new ? place : NULL);
            arrput(labels, *place);
        }
    }
    arrfree(places);
    return labels;
}
