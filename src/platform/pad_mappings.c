#include "platform/pad_mappings.h"

#include <string.h>

#include "core/error.h"
#include "core/text.h"

// GLFW's limits, in bytes.
#define MAX_NAME 127
#define MAX_LINE 1023

static const char guid_pattern[] = "^([[:xdigit:]]{32}|xinput|default|hidapi)$";

// A control is fed by an axis (whole, half or inverted), a button or a direction of a hat. Fields
// that describe the pad may hold anything.
static const char field_pattern[] = "^([+-]?[a-z0-9]+:([+-]?a[0-9]+~?|b[0-9]+|h[0-9]+\\.[0-9]+)?"
                                    "|(platform|crc|hint|type|face|sdk[<>]=):.*|)$";

// The patterns are compiled once for a file, which may have thousands of lines.
typedef struct {
    GRegex *guid, *field;
} Patterns;

static bool check_fields(const Patterns *patterns, char **fields, GError **error)
{
    if (!g_regex_match(patterns->guid, fields[0], 0, NULL))
        return error_set(error, ERROR_FAILURE,
                         "a mapping starts with a GUID of 32 hexadecimal digits and a comma, in a "
                         "file saved as UTF-8");
    if (!fields[1] || !fields[2] || !*fields[2])
        return error_set(error, ERROR_FAILURE,
                         "a name and controls such as a:b0 must follow the GUID");
    if (strlen(fields[1]) > MAX_NAME)
        return error_set(error, ERROR_FAILURE, "the name is past the limit of %d bytes", MAX_NAME);
    for (char **field = fields + 2; *field; field++) {
        if (!g_regex_match(patterns->field, *field, 0, NULL)) {
            g_autofree char *shown = g_utf8_make_valid(*field, -1);
            return error_set(error, ERROR_FAILURE,
                             "'%s' is not a control such as a:b0, leftx:a0 or dpup:h0.1", shown);
        }
    }
    return true;
}

static bool clean_line(const Patterns *patterns, char *line, GString *clean, GError **error)
{
    g_strstrip(line);
    if (!*line || *line == '#')
        return true;
    g_auto(GStrv) fields = g_strsplit(line, ",", -1);
    for (char **field = fields; *field; field++)
        g_strstrip(*field);
    if (!check_fields(patterns, fields, error))
        return false;
    g_autofree char *joined = g_strjoinv(",", fields);
    if (strlen(joined) > MAX_LINE)
        return error_set(error, ERROR_FAILURE, "it is past the limit of %d bytes", MAX_LINE);
    g_string_append_printf(clean, "%s\n", joined);
    return true;
}

bool pad_mappings_clean(const char *text, GString *clean, GError **error)
{
    g_autoptr(GBytes) contents = g_bytes_new_static(text, strlen(text));
    g_autofree char *plain = text_decode(contents, error);
    if (!plain)
        return false;
    g_autoptr(GRegex) guid = g_regex_new(guid_pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GRegex) field = g_regex_new(field_pattern, G_REGEX_RAW, 0, NULL);
    bool good = true;
    size_t number = 1;
    for (char *rest = plain, *line; (line = text_take_line(&rest)); number++) {
        g_autoptr(GError) cause = NULL;
        if (!clean_line(&(Patterns){guid, field}, line, clean, &cause) && good)
            good = error_set(error, ERROR_FAILURE, "line %zu: %s", number, cause->message);
    }
    return good;
}
