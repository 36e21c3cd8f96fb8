#include "race/import/track_file.h"

#include <string.h>

#include "core/error.h"
#include "core/list.h"
#include "core/text.h"
#include "race/import/circuit_choice.h"
#include "race/import/gps_noise.h"
#include "race/import/readers.h"
#include "race/import/track_fit.h"
#include "race/track/track_xml.h"

#define MAX_TITLE_LENGTH 60 // characters

#define JITTER 0.012 // share of its length that jitter may add to a track, unsmoothed

enum {
    FORMAT_XML,
    FORMAT_CSV,
    FORMAT_TSV,
    FORMAT_TXT,
    FORMAT_GEOJSON,
    FORMAT_JSON,
    FORMAT_GPX,
    FORMAT_KML,
    FORMAT_UNKNOWN
};

const char *const TRACK_EXTENSIONS[] = {
    [FORMAT_XML] = ".xml", [FORMAT_CSV] = ".csv",         [FORMAT_TSV] = ".tsv",
    [FORMAT_TXT] = ".txt", [FORMAT_GEOJSON] = ".geojson", [FORMAT_JSON] = ".json",
    [FORMAT_GPX] = ".gpx", [FORMAT_KML] = ".kml",         [FORMAT_UNKNOWN] = NULL,
};

// The game's own format holds a finished track, and needs no import.
static ImportReader *const READERS[FORMAT_UNKNOWN + 1] = {
    [FORMAT_CSV] = import_csv,         [FORMAT_TSV] = import_csv,      [FORMAT_TXT] = import_csv,
    [FORMAT_GEOJSON] = import_geojson, [FORMAT_JSON] = import_geojson, [FORMAT_GPX] = import_gps,
    [FORMAT_KML] = import_gps,
};

static int format_of(const char *name)
{
    const char *extension = strrchr(name, '.');
    for (int format = 0; extension && format < FORMAT_UNKNOWN; format++)
        if (g_ascii_strcasecmp(extension, TRACK_EXTENSIONS[format]) == 0)
            return format;
    return FORMAT_UNKNOWN;
}

bool track_is_file_name(const char *name)
{
    return format_of(name) != FORMAT_UNKNOWN;
}

bool track_is_import_name(const char *name)
{
    return READERS[format_of(name)] != NULL;
}

// One short line, or NULL if that leaves nothing.
static char *tidy_title(const char *text)
{
    GString *title = g_string_new(NULL);
    for (int count = 0; text && *text && count < MAX_TITLE_LENGTH; count++) {
        gunichar character = g_utf8_get_char(text);
        g_string_append_unichar(title, g_unichar_isprint(character) ? character : ' ');
        text = g_utf8_next_char(text);
    }
    return g_string_free(title, !*g_strstrip(title->str));
}

static char *title_from_name(const char *name)
{
    g_autofree char *stem = g_filename_display_basename(name);
    *strrchr(stem, '.') = '\0';
    char *title = tidy_title(g_strdelimit(stem, "_", ' '));
    return title ? title : g_strdup("Untitled");
}

bool import_lap(ImportedLine *lap, Import *import, const char *name, GBytes *contents,
                GError **error)
{
    ImportReader *read = READERS[format_of(name)];
    g_assert(read);
    int line = 0;
    g_autofree char *text = text_decode(contents, error);
    if (text && read(import, text, &line, error) && circuit_choose(lap, import, error))
        return true;
    if (line > 0)
        g_prefix_error(error, "%s:%d: ", name, line);
    else
        g_prefix_error(error, "%s: ", name);
    return false;
}

// Whole turns to the right in a lap.
static long winding(const Track *track)
{
    ptrdiff_t count = arrlen(track->vertices);
    double turn = 0;
    for (ptrdiff_t i = 0; i < count; i++) {
        Vec2 here = track->vertices[i].position;
        Vec2 in = vec2_sub(here, track->vertices[loop_index(i - 1, count)].position);
        Vec2 out = vec2_sub(track->vertices[loop_index(i + 1, count)].position, here);
        turn += angle_between(vec2_heading(in), vec2_heading(out));
    }
    return lround(turn / TAU);
}

// Fitting irons out light jitter, and keeps hairpins better than averaging does. Heavy jitter
// leaves the road too long, or with small loops in it.
static Track fit_without_jitter(const ImportedLine *lap, Import *import)
{
    Track plain = track_fit(lap);
    g_auto(ImportedLine) line = {.points = gps_smooth(lap->points, NULL)};
    if (arrlen(line.points) < 3 || imported_loop_length(line.points) < TRACK_MIN_LENGTH)
        return plain;
    Track smooth = track_fit(&line);
    bool is_better = fabs(track_length(&plain) / track_length(&smooth) - 1) > JITTER ||
                     winding(&plain) != winding(&smooth);
    if (is_better)
        import_note(import, "smoothed away jitter");
    track_free(is_better ? &plain : &smooth);
    return is_better ? smooth : plain;
}

static char *summarise(const Track *track, const char *name, Import *import)
{
    double length = track_length(track);
    if (import->no_fixes)
        import_note(import, "skipped %td point%s with no position", import->no_fixes,
                    text_plural(import->no_fixes));
    if (import->scale != 1)
        import_note(import, "scaled by %g", import->scale);
    g_autofree char *file = g_filename_display_basename(name);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "Imported %s, a lap of %.0f m", file, length);
    list_each (note, import->notes)
        g_string_append_printf(text, "%s %s", note == import->notes ? ":" : ";", *note);
    return text_sanitise(text->str);
}

bool track_import(Track *track, const char *name, GBytes *contents, double scale, char **summary,
                  GError **error)
{
    Track read = {0};
    g_auto(Import) import = {.scale = scale};
    g_auto(ImportedLine) lap = {0};
    g_autoptr(GError) cause = NULL;
    if (!track_is_file_name(name)) {
        error_set(&cause, ERROR_FAILURE,
                  "%s: a track's name must end in .gpx, .kml, .txt, .xml, .csv or .geojson", name);
    } else if (!track_is_import_name(name)) {
        track_from_xml(&read, name, contents, &cause);
    } else if (import_lap(&lap, &import, name, contents, &cause)) {
        read = fit_without_jitter(&lap, &import);
        read.title = tidy_title(lap.title);
    }
    if (!cause && !track_check(&read, &cause))
        g_prefix_error(&cause, "%s: ", name);
    if (cause) {
        bool is_small = read.vertices && lap.points && track_length(&read) < TRACK_MIN_LENGTH;
        track_free(&read);
        g_autofree char *message = text_sanitise(cause->message);
        return error_set(error, ERROR_FAILURE, "%s%s", message,
                         is_small ? "; --scale enlarges it" : "");
    }
    if (!read.title || !*read.title) {
        g_free(read.title);
        read.title = title_from_name(name);
    }
    if (summary && lap.points)
        *summary = summarise(&read, name, &import);
    *track = read;
    return true;
}
