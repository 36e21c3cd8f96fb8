// Reads a circuit from the lines or polygons of a GeoJSON file.
#include "race/import/readers.h"

#include <jansson.h>

#include "core/error.h"
#include "core/list.h"
#include "race/import/csv.h"
#include "race/import/lap_finder.h"
#include "race/import/lon_lat.h"

#define MAX_VALUES 1500000

// What a feature says of the geometry within it.
typedef struct {
    const char *title;
    double width; // NaN if it is not a number
} Properties;

typedef struct {
    ImportedPoint **pieces; // a list of lists
    ptrdiff_t count;        // of points
    LonLat origin;
    const char *title; // of the longest piece
    double longest;
} GeoMap;

// `depth` counts the arrays that lie round each line.
static const struct {
    const char *type;
    int depth;
    bool is_area;
} SHAPES[] = {
    {.type = "LineString", .depth = 0, .is_area = false},
    {.type = "MultiLineString", .depth = 1, .is_area = false},
    {.type = "Polygon", .depth = 0, .is_area = true},
    {.type = "MultiPolygon", .depth = 1, .is_area = true},
};

// Ignores case, since files have name, Name and NAME.
static json_t *member(json_t *object, const char *name)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (object, key, value)
        if (g_ascii_strcasecmp(key, name) == 0 && !json_is_null(value))
            return value;
    return NULL;
}

static void read_properties(json_t *object, Properties *properties)
{
    json_t *own = member(object, "properties"), *width = member(own, "width");
    json_t *titles[] = {member(object, "name"), member(own, "title"), member(own, "name")};
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++)
        if (json_string_length(titles[i]) > 0)
            properties->title = json_string_value(titles[i]);
    // OpenStreetMap gives every value as text.
    if (json_is_number(width))
        properties->width = json_number_value(width);
    else if (width &&
             !(json_is_string(width) && csv_number(json_string_value(width), &properties->width)))
        properties->width = NAN;
}

static bool read_position(GeoMap *map, json_t *pair, Vec2 *position, GError **error)
{
    json_t *longitude = json_array_get(pair, 0), *latitude = json_array_get(pair, 1);
    if (!json_is_number(longitude) || !json_is_number(latitude))
        return error_set(error, ERROR_FAILURE, "it must be two numbers, [longitude, latitude]");
    LonLat point = {json_number_value(longitude), json_number_value(latitude)};
    if (!lon_lat_check(point, error))
        return false;
    if (map->count++ == 0)
        map->origin = point;
    *position = lon_lat_project(map->origin, point);
    return vec2_length(*position) <= TRACK_MAX_LENGTH ||
           error_set(error, ERROR_FAILURE,
                     "it lies %.0f km from the first, past the limit of %g km for one circuit",
                     vec2_length(*position) / 1000, TRACK_MAX_LENGTH / 1000);
}

static bool read_line(GeoMap *map, json_t *line, Properties properties, bool is_ring,
                      GError **error)
{
    if (!json_is_array(line))
        return error_set(error, ERROR_FAILURE, "a line or polygon has no array of coordinates");
    // One point of each piece may repeat a point of another, or the first.
    if (!import_check_count(map->count - arrlen(map->pieces) + (ptrdiff_t)json_array_size(line) - 1,
                            error))
        return false;
    g_auto(ImportedLine) piece = {0};
    for (size_t i = 0; i < json_array_size(line); i++) {
        ImportedPoint point = {.width = properties.width};
        if (!read_position(map, json_array_get(line, i), &point.position, error)) {
            g_prefix_error(error, "point %td of shape %td: ", arrlen(piece.points) + 1,
                           arrlen(map->pieces) + 1);
            return false;
        }
        arrput(piece.points, point);
    }
    double length = imported_open_length(piece.points);
    if (!piece.points || length == 0)
        return true;
    ImportedPoint first = piece.points[0];
    if (is_ring)
        arrput(piece.points, first);
    if (length > map->longest) {
        map->longest = length;
        map->title = properties.title;
    }
    arrput(map->pieces, g_steal_pointer(&piece.points));
    return arrlen(map->pieces) <= LAP_MAX_PIECES ||
           error_set(error, ERROR_FAILURE, "the circuit is past the limit of %d pieces",
                     LAP_MAX_PIECES);
}

// Of an area, only the outer ring counts.
static bool read_shape(GeoMap *map, json_t *coordinates, int depth, bool is_area,
                       Properties properties, GError **error)
{
    if (depth == 0 || !json_is_array(coordinates))
        return read_line(map, is_area ? json_array_get(coordinates, 0) : coordinates, properties,
                         is_area, error);
    for (size_t i = 0; i < json_array_size(coordinates); i++)
        if (!read_shape(map, json_array_get(coordinates, i), depth - 1, is_area, properties, error))
            return false;
    return true;
}

// Points, and whatever else is not a line or an area, are skipped.
static bool read_object(GeoMap *map, json_t *object, Properties properties, GError **error)
{
    for (size_t i = 0; i < json_array_size(object); i++)
        if (!read_object(map, json_array_get(object, i), properties, error))
            return false;
    if (!json_is_object(object))
        return true;
    read_properties(object, &properties);
    const char *type = json_string_value(member(object, "type"));
    for (size_t i = 0; type && i < G_N_ELEMENTS(SHAPES); i++)
        if (g_ascii_strcasecmp(type, SHAPES[i].type) == 0)
            return read_shape(map, member(object, "coordinates"), SHAPES[i].depth,
                              SHAPES[i].is_area, properties, error);
    return read_object(map, member(object, "features"), properties, error) &&
           read_object(map, member(object, "geometry"), properties, error) &&
           read_object(map, member(object, "geometries"), properties, error);
}

// Runs after the circuit is chosen, since other lines, such as footpaths, may be narrower than the
// limit.
static bool check_widths(const ImportedLine *imported, GError **error)
{
    list_each (point, imported->points) {
        if (isnan(point->width))
            return error_set(error, ERROR_FAILURE, "the width must be a plain number of metres");
        if (!import_check_width(point->width, error))
            return false;
    }
    return true;
}

static bool read_map(GeoMap *map, json_t *root, ImportedLine *imported, GError **error)
{
    if (!read_object(map, root, (Properties){.width = TRACK_DEFAULT_WIDTH}, error))
        return false;
    if (!map->pieces)
        return error_set(error, ERROR_FAILURE,
                         "there is no circuit: it needs a LineString or a Polygon of at least 3 "
                         "points");
    imported->title = g_strdup(map->title);
    return lap_join_pieces(imported, map->pieces, error) && check_widths(imported, error);
}

// Jansson spends up to 300 bytes on a value, and each but the first follows one of these
// characters.
static bool has_too_many_values(const char *text)
{
    int values = 0;
    for (; *text; text++)
        values += *text == ',' || *text == '[' || *text == '{';
    return values > MAX_VALUES;
}

bool import_geojson(ImportedLine *imported, const char *name, char *text, GError **error)
{
    if (has_too_many_values(text))
        return error_set(error, ERROR_FAILURE,
                         "%s: the file is past the limit of 1,500,000 values, which is far more "
                         "than a circuit's 100,000 points",
                         name);
    if (!*text)
        return error_set(error, ERROR_FAILURE, "%s: the file is empty", name);
    json_error_t parse_error;
    json_t *root = json_loads(text, JSON_DECODE_INT_AS_REAL, &parse_error);
    if (!root)
        return error_set(error, ERROR_FAILURE, "%s:%d: this is not JSON: %s", name,
                         parse_error.line, parse_error.text);
    GeoMap map = {0};
    bool read = read_map(&map, root, imported, error);
    if (!read)
        g_prefix_error(error, "%s: ", name);
    list_each (piece, map.pieces)
        arrfree(*piece);
    arrfree(map.pieces);
    json_decref(root);
    return read;
}
