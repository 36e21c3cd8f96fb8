#include "race/import/imported_line.h"

#include <assert.h>

#include "core/error.h"
#include "core/list.h"

void imported_line_free(ImportedLine *imported)
{
    g_clear_pointer(&imported->title, g_free);
    arrfree(imported->points);
}

void import_free(Import *import)
{
    list_each (line, import->lines)
        imported_line_free(line);
    arrfree(import->lines);
    list_each (note, import->notes)
        g_free(*note);
    arrfree(import->notes);
}

void import_note(Import *import, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    list_each (note, import->notes)
        if (g_str_equal(*note, text))
            return;
    arrput(import->notes, g_steal_pointer(&text));
}

bool import_add_line(Import *import, ImportedLine *line, GError **error)
{
    list_each (point, line->points)
        *point = (ImportedPoint){.position = vec2_scale(point->position, import->scale),
                                 .width = point->width * import->scale,
                                 .shift = point->shift * import->scale};
    import->points += arrlen(line->points);
    arrput(import->lines, *line);
    *line = (ImportedLine){0};
    if (arrlen(import->lines) > IMPORT_MAX_LINES)
        return error_set(error, ERROR_FAILURE, "the circuit is past the limit of %d pieces",
                         IMPORT_MAX_LINES);
    // One point of each line may repeat a point of another, or the first.
    return import_check_count(import->points - arrlen(import->lines), error);
}

static LonLat place_of(ImportedPoint point)
{
    return (LonLat){.longitude = point.position.x, .latitude = point.position.z};
}

void import_project(Import *import, ImportedPoint **points)
{
    bool lies_at_zero = false;
    list_each (point, *points)
        lies_at_zero |= vec2_length(point->position) > 0 && vec2_length(point->position) < 1;
    ImportedPoint *fixes = NULL;
    list_each (point, *points)
        if (lies_at_zero || vec2_length(point->position) > 0)
            arrput(fixes, *point);
    import->no_fixes += arrlen(*points) - arrlen(fixes);
    arrfree(*points);
    *points = fixes;
    if (fixes && !import->has_origin) {
        // A stale first fix, far away, would distort the rest.
        LonLat first = place_of(fixes[0]), middle = place_of(fixes[arrlen(fixes) / 2]);
        bool is_stale = vec2_length(lon_lat_project(first, middle)) > TRACK_MAX_LENGTH;
        import->origin = is_stale ? middle : first;
        import->has_origin = true;
    }
    list_each (point, fixes)
        point->position = lon_lat_project(import->origin, place_of(*point));
}

#define GAP "[^a-z]{0,3}" // between two words

LineRole line_role_from_label(const char *label, LineRole otherwise)
{
    // A pit straight and an outer loop are parts of a circuit.
    static const char *const PATTERNS[LINE_ROLE_COUNT] = {
        [LINE_CENTRE] = "^(track" GAP ")?(cent(re|er)|middle)$|(cent(re|er)|mid)" GAP "line",
        [LINE_EDGE] =
            "^(left|right|inner|outer|inside|outside|edge|border)$|"
            "(left|right|inner|outer|inside|outside|track)" GAP "(edge|border|bound|limit)|"
            "(edge|border|boundary)" GAP "(left|right|inner|outer)",
        [LINE_PIT] = "^pits?$|\\bpit" GAP "(lane|road|entry|entrance|exit|in\\b|out\\b)|boxengasse|"
                     "voie des stands|corsia (dei )?box|calle de boxes|pitstraat",
        [LINE_ASIDE] = "\\b((?<!proving )grounds|fence|perimeter|boundary|site)$",
    };
    static GRegex *compiled[LINE_ROLE_COUNT];
    static const LineRole ORDER[] = {LINE_PIT, LINE_EDGE, LINE_CENTRE, LINE_ASIDE};
    for (size_t i = 0; label && otherwise != LINE_ASIDE && i < G_N_ELEMENTS(ORDER); i++) {
        LineRole role = ORDER[i];
        if (role == LINE_ASIDE && otherwise < LINE_PLAIN)
            continue; // a raceway's corner may have any name
        if (g_once_init_enter(&compiled[role]))
            g_once_init_leave(&compiled[role],
                              g_regex_new(PATTERNS[role], G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL));
        if (g_regex_match(compiled[role], label, 0, NULL))
            return role;
    }
    return otherwise;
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

double imported_distance(const ImportedPoint *points, Vec2 place)
{
    double least = INFINITY;
    for (ptrdiff_t i = 1; i < arrlen(points); i++) {
        Vec2 from = points[i - 1].position, to = points[i].position;
        Vec2 nearest = vec2_lerp(from, to, segment_nearest(from, to, place));
        least = fmin(least, vec2_distance(nearest, place));
    }
    return least;
}

Aabb imported_bounds(const ImportedPoint *points)
{
    Aabb bounds = aabb_around(points[0].position, 0);
    list_each (point, points)
        bounds = aabb_union(bounds, aabb_around(point->position, 0));
    return bounds;
}

double imported_breadth(const ImportedPoint *points, ptrdiff_t count)
{
    Vec2 first = points[0].position, furthest = first;
    for (ptrdiff_t i = 0; i < count; i++)
        if (vec2_distance(first, points[i].position) > vec2_distance(first, furthest))
            furthest = points[i].position;
    Vec2 along = vec2_unit(vec2_sub(furthest, first));
    double left = 0, right = 0;
    for (ptrdiff_t i = 0; i < count; i++) {
        double offset = vec2_cross(along, vec2_sub(points[i].position, first));
        left = fmin(left, offset);
        right = fmax(right, offset);
    }
    return right - left;
}

bool import_check_width(double width, double scale, GError **error)
{
    if (width < TRACK_MIN_WIDTH) {
        bool could_be_model = scale == 1 && 10 * width >= TRACK_MIN_WIDTH;
        return error_set(
            error, ERROR_FAILURE, "a road %g m wide is too narrow for the car, which needs %g m%s",
            width, TRACK_MIN_WIDTH, could_be_model ? ": for a 1:10 model, add --scale 10" : "");
    }
    return width <= TRACK_MAX_WIDTH ||
           error_set(error, ERROR_FAILURE, "a road %g m wide is past the limit of %g m", width,
                     TRACK_MAX_WIDTH);
}

bool import_check_count(ptrdiff_t count, GError **error)
{
    return count <= TRACK_MAX_POINTS ||
           error_set(error, ERROR_FAILURE, "the circuit is past the limit of 100,000 points");
}
