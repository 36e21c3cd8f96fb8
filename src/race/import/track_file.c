#include "race/import/track_file.h"

#include <string.h>

#include "core/error.h"
#include "core/text.h"
#include "race/import/lap_finder.h"
#include "race/import/readers.h"
#include "race/import/track_fit.h"
#include "race/track/track_xml.h"

#define MAX_TITLE_LENGTH 60 // characters

enum { FORMAT_XML, FORMAT_CSV, FORMAT_TSV, FORMAT_GEOJSON, FORMAT_JSON, FORMAT_UNKNOWN };

const char *const TRACK_EXTENSIONS[] = {
    [FORMAT_XML] = ".xml",         [FORMAT_CSV] = ".csv",   [FORMAT_TSV] = ".tsv",
    [FORMAT_GEOJSON] = ".geojson", [FORMAT_JSON] = ".json", [FORMAT_UNKNOWN] = NULL,
};

// The game's own format holds a finished track, and needs no import.
static ImportReader *const READERS[FORMAT_UNKNOWN] = {
    [FORMAT_CSV] = import_csv,
    [FORMAT_TSV] = import_csv,
    [FORMAT_GEOJSON] = import_geojson,
    [FORMAT_JSON] = import_geojson,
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

bool import_lap(ImportedLine *lap, const char *name, GBytes *contents, GError **error)
{
    int format = format_of(name);
    g_assert(format != FORMAT_UNKNOWN && READERS[format]);
    g_autofree char *text = text_decode(contents, error);
    if (text && !READERS[format](lap, name, text, error))
        return false;
    if (text && lap_find(lap, error))
        return true;
    g_prefix_error(error, "%s: ", name);
    return false;
}

static bool import_track(Track *track, const char *name, GBytes *contents, GError **error)
{
    g_auto(ImportedLine) lap = {0};
    if (!import_lap(&lap, name, contents, error))
        return false;
    *track = track_fit(&lap);
    track->title = tidy_title(lap.title);
    return true;
}

bool track_load(Track *track, const char *name, GBytes *contents, GError **error)
{
    Track read = {0};
    g_autoptr(GError) cause = NULL;
    if (!track_is_file_name(name))
        error_set(&cause, ERROR_FAILURE, "%s: a track's name must end in .xml, .csv or .geojson",
                  name);
    else if (format_of(name) == FORMAT_XML)
        track_from_xml(&read, name, contents, &cause);
    else
        import_track(&read, name, contents, &cause);
    if (!cause && !track_check(&read, &cause))
        g_prefix_error(&cause, "%s: ", name);
    if (cause) {
        track_free(&read);
        g_autofree char *message = text_sanitise(cause->message);
        return error_set(error, ERROR_FAILURE, "%s", message);
    }
    if (!read.title || !*read.title) {
        g_free(read.title);
        read.title = title_from_name(name);
    }
    *track = read;
    return true;
}
