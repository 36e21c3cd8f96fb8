// Reads a circuit from the lines or polygons of a GeoJSON file.
#include "race/import/readers.h"

#include <jansson.h>
#include <string.h>

#include "core/error.h"
#include "core/length_unit.h"
#include "core/list.h"
#include "race/import/csv.h"

#define MAX_VALUES 1500000

// What a feature says of the geometry within it.
typedef struct {
    const char *title;
    double width; // metres; NaN if there is none, or it is not one length
    LineRole role;
} Properties;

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

// OpenStreetMap gives every value as text, with a unit unless it is in metres.
static double read_width(json_t *width)
{
    if (!json_is_string(width))
        return json_is_number(width) ? json_number_value(width) : NAN;
    g_autofree char *text = g_strstrip(g_strdup(json_string_value(width)));
    size_t digits = strspn(text, G_CSET_DIGITS ".,");
    const char *name = text + digits + strspn(text + digits, " ");
    double unit = *name ? length_unit_size(name) : 1, number = 0;
    text[digits] = '\0';
    return unit > 0 && csv_number(text, &number) ? number * unit : NAN;
}

static bool has_tag(json_t *tags, const char *key, const char *value)
{
    return g_strcmp0(json_string_value(member(tags, key)), value) == 0;
}

static LineRole raceway_role(json_t *tags)
{
    bool is_area = has_tag(tags, "area", "yes") || has_tag(tags, "type", "circuit") ||
                   !has_tag(tags, "highway", "raceway");
    if (has_tag(tags, "sport", "karting"))
        return is_area ? LINE_OUTLINE : LINE_KARTING;
    return is_area ? LINE_RACEWAY_AREA : LINE_RACEWAY;
}

static LineRole read_role(json_t *tags, LineRole role)
{
    static const char *const GROUNDS[] = {"leisure", "landuse", "building",
                                          "barrier", "amenity", "natural"};
    static const char *const LABELS[] = {"name", "title", "id",      "role",   "type",
                                         "kind", "side",  "service", "raceway"};
    for (size_t i = 0; i < G_N_ELEMENTS(GROUNDS); i++)
        if (member(tags, GROUNDS[i]) && !has_tag(tags, GROUNDS[i], "track"))
            role = LINE_ASIDE;
    const char *sport = json_string_value(member(tags, "sport"));
    if (has_tag(tags, "highway", "raceway") ||
        (has_tag(tags, "leisure", "track") && (!sport || strstr(sport, "motor"))))
        role = raceway_role(tags);
    else if (member(tags, "highway"))
        role = LINE_STREET;
    for (size_t i = 0; i < G_N_ELEMENTS(LABELS); i++)
        role = line_role_from_label(json_string_value(member(tags, LABELS[i])), role);
    return role;
}

static void read_properties(json_t *object, Properties *properties)
{
    json_t *own = member(object, "properties");
    json_t *tags = json_is_object(member(own, "tags")) ? member(own, "tags") : own;
    json_t *titles[] = {member(object, "name"), member(tags, "title"), member(tags, "name")};
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++)
        if (json_string_length(titles[i]) > 0)
            properties->title = json_string_value(titles[i]);
    if (member(tags, "width"))
        properties->width = read_width(member(tags, "width"));
    properties->role = read_role(tags, properties->role);
}

static bool read_place(json_t *pair, Vec2 *degrees, GError **error)
{
    json_t *longitude = json_array_get(pair, 0), *latitude = json_array_get(pair, 1);
    if (!json_is_number(longitude) || !json_is_number(latitude))
        return error_set(error, ERROR_FAILURE, "it must be two numbers, [longitude, latitude]");
    *degrees = (Vec2){json_number_value(longitude), json_number_value(latitude)};
    return lon_lat_check((LonLat){degrees->x, degrees->z}, error);
}

static bool read_line(Import *import, json_t *places, Properties properties, bool is_ring,
                      GError **error)
{
    if (!json_is_array(places))
        return error_set(error, ERROR_FAILURE, "a line or polygon has no array of coordinates");
    g_auto(ImportedLine)
        line = {.role = is_ring && properties.role == LINE_PLAIN ? LINE_OUTLINE : properties.role};
    for (size_t i = 0; i < json_array_size(places); i++) {
        ImportedPoint point = {.width = properties.width};
        if (!read_place(json_array_get(places, i), &point.position, error)) {
            g_prefix_error(error, "point %zu of shape %td: ", i + 1, arrlen(import->lines) + 1);
            return false;
        }
        arrput(line.points, point);
    }
    import_project(import, &line.points);
    list_each (point, line.points)
        if (vec2_length(point->position) > TRACK_MAX_LENGTH)
            return error_set(error, ERROR_FAILURE,
                             "a point of shape %td lies %.0f km from the rest, past the limit of "
                             "%g km for one circuit",
                             arrlen(import->lines) + 1, vec2_length(point->position) / 1000,
                             TRACK_MAX_LENGTH / 1000);
    if (!line.points || imported_open_length(line.points) == 0)
        return true;
    ImportedPoint first = line.points[0];
    if (is_ring && imported_closing_gap(line.points) > 0)
        arrput(line.points, first);
    line.title = properties.title ? g_strndup(properties.title, IMPORT_MAX_TITLE) : NULL;
    return import_add_line(import, &line, error);
}

// Of an area, only the outer ring counts.
static bool read_shape(Import *import, json_t *coordinates, int depth, bool is_area,
                       Properties properties, GError **error)
{
    if (depth == 0 || !json_is_array(coordinates))
        return read_line(import, is_area ? json_array_get(coordinates, 0) : coordinates, properties,
                         is_area, error);
    for (size_t i = 0; i < json_array_size(coordinates); i++)
        if (!read_shape(import, json_array_get(coordinates, i), depth - 1, is_area, properties,
                        error))
            return false;
    return true;
}

// Points, and whatever else is not a line or an area, are skipped.
static bool read_object(Import *import, json_t *object, Properties properties, GError **error)
{
    for (size_t i = 0; i < json_array_size(object); i++)
        if (!read_object(import, json_array_get(object, i), properties, error))
            return false;
    if (!json_is_object(object))
        return true;
    read_properties(object, &properties);
    const char *type = json_string_value(member(object, "type"));
    for (size_t i = 0; type && i < G_N_ELEMENTS(SHAPES); i++)
        if (g_ascii_strcasecmp(type, SHAPES[i].type) == 0)
            return read_shape(import, member(object, "coordinates"), SHAPES[i].depth,
                              SHAPES[i].is_area, properties, error);
    return read_object(import, member(object, "features"), properties, error) &&
           read_object(import, member(object, "geometry"), properties, error) &&
           read_object(import, member(object, "geometries"), properties, error);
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

bool import_geojson(Import *import, char *text, int *line, GError **error)
{
    if (has_too_many_values(text))
        return error_set(error, ERROR_FAILURE,
                         "the file is past the limit of 1,500,000 values, which is far more than a "
                         "circuit's 100,000 points");
    if (!*text)
        return error_set(error, ERROR_FAILURE, "the file is empty");
    json_error_t parse_error;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    json_t *root = json_loads(valid, JSON_DECODE_INT_AS_REAL, &parse_error);
    if (!root) {
        *line = parse_error.line;
        return error_set(error, ERROR_FAILURE, "this is not JSON: %s", parse_error.text);
    }
    bool read = read_object(import, root, (Properties){.width = NAN, .role = LINE_PLAIN}, error);
    json_decref(root);
    return read && (import->lines ||
                    error_set(error, ERROR_FAILURE,
                              "there is no circuit: it needs a LineString or a Polygon of at least "
                              "3 points"));
}
