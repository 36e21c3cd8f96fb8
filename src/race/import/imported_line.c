#include "race/import/imported_line.h"

#include <assert.h>

#include "core/error.h"
#include "core/list.h"

void imported_line_free(ImportedLine *imported)
{
    g_clear_pointer(&imported->title, g_free);
    arrfree(imported->points);
}

double imported_open_length(const ImportedPoint *points)
{
    double length = 0;
    for (ptrdiff_t i = 1; i < arrlen(points); i++)
        length += vec2_distance(points[i - 1].position, points[i].position);
    return length;
}

double imported_closing_gap(const ImportedPoint *points)
{
    assert(points);
    return vec2_distance(arrlast(points).position, points[0].position);
}

double imported_loop_length(const ImportedPoint *points)
{
    return imported_open_length(points) + imported_closing_gap(points);
}

Aabb imported_bounds(const ImportedPoint *points)
{
    Aabb bounds = aabb_around(points[0].position, 0);
    list_each (point, points)
        bounds = aabb_union(bounds, aabb_around(point->position, 0));
    return bounds;
}

bool import_check_width(double width, GError **error)
{
    if (width < TRACK_MIN_WIDTH)
        return error_set(error, ERROR_FAILURE,
                         "a road %g m wide is too narrow for the car, which needs %g m", width,
                         TRACK_MIN_WIDTH);
    return width <= TRACK_MAX_WIDTH ||
           error_set(error, ERROR_FAILURE, "a road %g m wide is past the limit of %g m", width,
                     TRACK_MAX_WIDTH);
}

bool import_check_count(ptrdiff_t count, GError **error)
{
    return count <= TRACK_MAX_POINTS ||
           error_set(error, ERROR_FAILURE, "the circuit is past the limit of 100,000 points");
}
