#include "world/layout/features.h"

#include "core/list.h"

// Times the diagonal of its bounds. A longer line crosses itself so often that repairing it would
// take minutes.
#define SCRIBBLE 40

void town_features_free(TownFeatures *features)
{
    list_each (area, features->areas)
        holed_polygon_free(&area->polygon);
    list_each (line, features->lines)
        arrfree(line->points);
    list_each (coast, features->coasts)
        arrfree(*coast);
    list_each (building, features->buildings)
        holed_polygon_free(&building->footprint);
    arrfree(features->areas);
    arrfree(features->lines);
    arrfree(features->coasts);
    arrfree(features->buildings);
    arrfree(features->shops);
    arrfree(features->props);
    g_clear_pointer(&features->names, g_string_chunk_free);
}

static bool is_scribble(const Vec2 *points)
{
    int count = (int)arrlen(points);
    return count > 0 && polygon_perimeter(points, count) >
                            SCRIBBLE * vec2_length(aabb_size(points_bounds(points, count)));
}

static bool has_scribble(const HoledPolygon *polygon)
{
    list_each (hole, polygon->holes)
        if (is_scribble(*hole))
            return true;
    return is_scribble(polygon->outline);
}

void town_features_drop_scribbles(TownFeatures *features)
{
    for (ptrdiff_t i = arrlen(features->areas) - 1; i >= 0; i--) {
        if (has_scribble(&features->areas[i].polygon)) {
            holed_polygon_free(&features->areas[i].polygon);
            arrdelswap(features->areas, i);
        }
    }
    for (ptrdiff_t i = arrlen(features->buildings) - 1; i >= 0; i--) {
        if (has_scribble(&features->buildings[i].footprint)) {
            holed_polygon_free(&features->buildings[i].footprint);
            arrdelswap(features->buildings, i);
        }
    }
    for (ptrdiff_t i = arrlen(features->lines) - 1; i >= 0; i--) {
        if (is_scribble(features->lines[i].points)) {
            arrfree(features->lines[i].points);
            arrdelswap(features->lines, i);
        }
    }
    for (ptrdiff_t i = arrlen(features->coasts) - 1; i >= 0; i--) {
        if (is_scribble(features->coasts[i])) {
            arrfree(features->coasts[i]);
            arrdelswap(features->coasts, i);
        }
    }
}
