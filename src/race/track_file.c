#include "race/track_file.h"

#include <string.h>

#include "core/error.h"
#include "core/text.h"
#include "race/track_csv.h"
#include "race/track_fit.h"
#include "race/track_geojson.h"
#include "race/track_xml.h"

#define LONGEST_TITLE 60 // characters

typedef enum { FORMAT_UNKNOWN, FORMAT_XML, FORMAT_CSV, FORMAT_GEOJSON } Format;

const char *const TRACK_ENDINGS[] = {".xml", ".csv", ".tsv", ".geojson", ".json", NULL};
static const Format FORMATS[] = {FORMAT_XML, FORMAT_CSV, FORMAT_CSV, FORMAT_GEOJSON,
                                 FORMAT_GEOJSON};

static Format format_of(const char *name)
{
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < G_N_ELEMENTS(FORMATS); i++)
        if (g_ascii_strcasecmp(ending, TRACK_ENDINGS[i]) == 0)
            return FORMATS[i];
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
    for (int count = 0; text && *text && count < LONGEST_TITLE; count++) {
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

static bool import(Track *track, const char *name, GBytes *contents, GError **error)
{
    g_autofree char *text = text_decode(contents, error);
    if (!text) {
        g_prefix_error(error, "%s: ", name);
        return false;
    }
    g_auto(Survey) survey = {0};
    if (!(format_of(name) == FORMAT_CSV ? survey_from_csv(&survey, name, text, error)
                                        : survey_from_geojson(&survey, name, text, error)))
        return false;
    *track = track_fit(&survey);
    track->title = tidy_title(survey.title);
    return true;
}

bool track_read(Track *track, const char *name, GBytes *contents, GError **error)
{
    Track read = {0};
    g_autoptr(GError) cause = NULL;
    if (!track_is_file_name(name))
        error_set(&cause, ERROR_FAILURE, "%s: a track's name must end in .xml, .csv or .geojson",
                  name);
    else if (format_of(name) == FORMAT_XML)
        track_from_xml(&read, name, contents, &cause);
    else
        import(&read, name, contents, &cause);
    if (!cause && !track_check(&read, &cause))
        g_prefix_error(&cause, "%s: ", name);
    if (cause) {
        track_free(&read);
        g_autofree char *message = text_printable(cause->message);
        return error_set(error, ERROR_FAILURE, "%s", message);
    }
    if (!read.title || !*read.title) {
        g_free(read.title);
        read.title = title_from_name(name);
    }
    *track = read;
    return true;
}
