// Reads a circuit from GPX or KML. Both wrap lists of places in named elements, among many others
// that do not matter here, so they are read as a stream.
#include "race/import/readers.h"

#include <string.h>

#include "core/error.h"
#include "core/list.h"
#include "race/import/csv.h"
#include "race/import/line_joiner.h"

#define SPACES " \t\r\n"
#define MAX_DEPTH 256     // of elements
#define NEXT_TRACK 100.0  // metres within which a recording carries on from the end of the last
#define NEXT_SEGMENT 30.0 // metres between the ends of segments that belong together

typedef struct {
    Import *import;
    ImportedPoint *places; // a list, in degrees, of the line that is being read
    ptrdiff_t *breaks;     // a list: how many places there were at the end of each segment
    GString *text;         // since the last tag
    char *name;            // of the track, route or placemark
    int depth;
    bool was_recorded; // the last line
} GpsFile;

// `names` has a space on either side of each.
static bool is_one_of(const char *element, const char *names)
{
    const char *prefix_end = strchr(element, ':');
    g_autofree char *word = g_strconcat(" ", prefix_end ? prefix_end + 1 : element, " ", NULL);
    return strstr(names, word) != NULL;
}

static bool parent_is(GMarkupParseContext *context, const char *names)
{
    const GSList *parent = g_markup_parse_context_get_element_stack(context)->next;
    return parent && is_one_of(parent->data, names);
}

static bool add_place(GpsFile *file, const char *longitude, const char *latitude, GError **error)
{
    LonLat place = {0};
    if (!*longitude && !*latitude) {
        file->import->no_fixes++;
        return true;
    }
    if (!csv_number(longitude, &place.longitude) || !csv_number(latitude, &place.latitude))
        return error_set(error, ERROR_FAILURE,
                         "'%.40s' and '%.40s' are not a longitude and a latitude, in degrees",
                         longitude, latitude);
    arrput(file->places,
           ((ImportedPoint){.position = {place.longitude, place.latitude}, .width = NAN}));
    return lon_lat_check(place, error) && import_check_count(arrlen(file->places) - 1, error);
}

// Cuts a number off the text, and the spaces after it. Says whether a comma followed.
static bool take_number(const char **rest, char number[static G_ASCII_DTOSTR_BUF_SIZE])
{
    *rest += strspn(*rest, SPACES);
    size_t length = strcspn(*rest, SPACES ",");
    size_t kept = MIN(length, G_ASCII_DTOSTR_BUF_SIZE - 1);
    memcpy(number, *rest, kept);
    number[kept] = '\0';
    *rest += length + strspn(*rest + length, SPACES);
    bool has_comma = **rest == ',';
    *rest += has_comma;
    return has_comma;
}

// A <coordinates> has "lon,lat,height lon,lat,height", and a <gx:coord> has "lon lat height".
static bool add_places(GpsFile *file, bool only_one, GError **error)
{
    const char *rest = g_strstrip(file->text->str);
    while (*rest) {
        char longitude[G_ASCII_DTOSTR_BUF_SIZE], latitude[G_ASCII_DTOSTR_BUF_SIZE];
        char height[G_ASCII_DTOSTR_BUF_SIZE];
        bool has_comma = take_number(&rest, longitude);
        if ((take_number(&rest, latitude) && take_number(&rest, height)) ||
            !(has_comma || only_one))
            return error_set(error, ERROR_FAILURE,
                             "each place must be longitude,latitude with points for decimals");
        if (!add_place(file, longitude, latitude, error))
            return false;
        if (only_one)
            break;
    }
    return true;
}

// Segments that jump about, but fit together as one loop, were saved out of order.
static void sort_segments(ImportedPoint **points, const ptrdiff_t *breaks)
{
    ImportedPoint **segments = NULL;
    ptrdiff_t next = 0;
    list_each (end, breaks) {
        if (*end - next < 2)
            continue;
        arrput(segments, NULL);
        while (next < *end)
            arrput(arrlast(segments), (*points)[next++]);
    }
    JoinedLine *lines = lines_chain(segments, NEXT_SEGMENT, NULL);
    if (arrlen(lines) == 1 && imported_closing_gap(lines->points) <= NEXT_SEGMENT &&
        imported_loop_length(lines->points) < imported_loop_length(*points) - NEXT_TRACK) {
        arrfree(*points);
        *points = g_steal_pointer(&lines->points);
    }
    lines_free(lines);
    list_each (segment, segments)
        arrfree(*segment);
    arrfree(segments);
}

static bool end_line(GpsFile *file, LineRole role, bool is_ring, bool is_recorded, GError **error)
{
    Import *import = file->import;
    g_auto(ImportedLine) line = {.title = g_strdup(file->name),
                                 .points = g_steal_pointer(&file->places),
                                 .role = line_role_from_label(file->name, role)};
    import_project(import, &line.points);
    if (line.points && arrlen(file->breaks) > 1 && arrlen(file->breaks) <= IMPORT_MAX_LINES &&
        arrlast(file->breaks) == arrlen(line.points))
        sort_segments(&line.points, file->breaks);
    arrfree(file->breaks);
    if (!line.points || imported_open_length(line.points) == 0)
        return true;
    ImportedPoint first = line.points[0];
    if (is_ring)
        arrput(line.points, first);
    bool follows_recording = is_recorded && file->was_recorded;
    file->was_recorded = is_recorded;
    if (!import_add_line(import, &line, error))
        return false;
    if (!follows_recording)
        return true;
    // Some lap timers start a new track at every lap.
    ImportedLine *added = &arrlast(import->lines), *last = added - 1;
    if (added->role == last->role && added->role != LINE_EDGE &&
        vec2_distance(arrlast(last->points).position, added->points[0].position) < NEXT_TRACK) {
        list_each (point, added->points)
            arrput(last->points, *point);
        imported_line_free(added);
        (void)arrpop(import->lines);
    }
    return true;
}

static void start_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *element,
                          const char **keys, const char **values, void *data, GError **error)
{
    GpsFile *file = data;
    g_string_truncate(file->text, 0);
    if (++file->depth > MAX_DEPTH) {
        error_set(error, ERROR_FAILURE, "the elements are nested past the limit of %d", MAX_DEPTH);
        return;
    }
    if (is_one_of(element, " trk rte Placemark "))
        g_clear_pointer(&file->name, g_free);
    if (!is_one_of(element, " trkpt rtept rpt "))
        return;
    const char *longitude = "", *latitude = "";
    for (int i = 0; keys[i]; i++) {
        longitude = g_str_equal(keys[i], "lon") ? values[i] : longitude;
        latitude = g_str_equal(keys[i], "lat") ? values[i] : latitude;
    }
    g_autofree char *east = g_strdup(longitude), *north = g_strdup(latitude);
    add_place(file, g_strstrip(east), g_strstrip(north), error);
}

// A track's segments are one line, since a receiver starts another whenever it loses its fix.
static void end_element(GMarkupParseContext *context, const char *element, void *data,
                        GError **error)
{
    GpsFile *file = data;
    file->depth--;
    if (is_one_of(element, " name ") && parent_is(context, " trk rte Placemark ")) {
        g_free(file->name);
        file->name = g_strndup(g_strstrip(file->text->str), IMPORT_MAX_TITLE);
    } else if (is_one_of(element, " coordinates coord ") &&
               parent_is(context, " LineString LinearRing Track ")) {
        add_places(file, is_one_of(element, " coord "), error);
    } else if (is_one_of(element, " trkseg Track ") && parent_is(context, " trk MultiTrack ")) {
        arrput(file->breaks, arrlen(file->places));
    } else if (is_one_of(element, " trk MultiTrack Track ") &&
               !parent_is(context, " MultiTrack ")) {
        end_line(file, LINE_PLAIN, false, true, error);
    } else if (is_one_of(element, " rte LineString ")) {
        end_line(file, is_one_of(element, " rte ") ? LINE_OUTLINE : LINE_PLAIN, false, false,
                 error);
    } else if (is_one_of(element, " LinearRing ") && parent_is(context, " innerBoundaryIs ")) {
        arrfree(file->breaks);
        arrfree(file->places);
    } else if (is_one_of(element, " LinearRing ")) {
        end_line(file, LINE_OUTLINE, true, false, error);
    }
    g_string_truncate(file->text, 0);
}

static void keep_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                      void *data, G_GNUC_UNUSED GError **error)
{
    g_string_append_len(((GpsFile *)data)->text, text, (gssize)length);
}

bool import_gps(Import *import, char *text, int *line, GError **error)
{
    static const GMarkupParser PARSER = {
        .start_element = start_element, .end_element = end_element, .text = keep_text};
    GpsFile file = {.import = import, .text = g_string_new(NULL)};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&PARSER, G_MARKUP_TREAT_CDATA_AS_TEXT, &file, NULL);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GError) cause = NULL;
    if (!g_markup_parse_context_parse(context, valid, -1, &cause) ||
        !g_markup_parse_context_end_parse(context, &cause))
        g_markup_parse_context_get_position(context, line, NULL);
    arrfree(file.places);
    arrfree(file.breaks);
    g_string_free(file.text, true);
    g_free(file.name);
    if (cause)
        return error_set(error, ERROR_FAILURE, "%s%.200s",
                         cause->domain == G_MARKUP_ERROR ? "not well-formed XML: " : "",
                         cause->message);
    return import->lines ||
           error_set(error, ERROR_FAILURE,
                     "there is no circuit: it needs a track, route, line or polygon, and not only "
                     "single places");
}
