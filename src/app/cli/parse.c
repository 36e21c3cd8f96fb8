#include "app/cli/parse.h"

#include <string.h>

#include "core/error.h"
#include "core/image.h"

bool parse_number(const char *text, double *number, GError **error)
{
    char *end = NULL;
    double value = g_ascii_strtod(text, &end);
    if (end != text && *end == ',')
        return error_set(error, ERROR_USAGE,
                         "'%s' has a comma: write numbers like 1500 or 0.5, with a decimal point",
                         text);
    if (end == text || *end || text[strspn(text, "0123456789+-.eE")] || !isfinite(value))
        return error_set(error, ERROR_USAGE, "'%s' is not a number", text);
    *number = value;
    return true;
}

bool parse_count(const char *text, int least, int most, int *count, GError **error)
{
    gint64 value = 0;
    if (!g_ascii_string_to_signed(text, 10, least, most, &value, NULL))
        return error_set(error, ERROR_USAGE, "'%s' is not a whole number from %d to %d", text,
                         least, most);
    *count = (int)value;
    return true;
}

bool parse_choice(const char *text, const char *const *names, int *choice, GError **error)
{
    for (*choice = 0; names[*choice]; ++*choice)
        if (g_ascii_strcasecmp(text, names[*choice]) == 0)
            return true;
    g_autofree char *known = g_strjoinv(", ", (char **)names);
    return error_set(error, ERROR_USAGE, "'%s' is not one of %s", text, known);
}

// Matches a pattern whose two groups are digits.
static bool match_pair(const char *pattern, const char *text, double pair[2])
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return false;
    for (int i = 0; i < 2; i++) {
        g_autofree char *digits = g_match_info_fetch(match, i + 1);
        pair[i] = g_ascii_strtod(digits, NULL);
    }
    return true;
}

bool parse_size(const char *text, Size *size, GError **error)
{
    double sides[2];
    if (!match_pair("^([0-9]+)[xX \t]+([0-9]+)$", text, sides))
        return error_set(error, ERROR_USAGE, "'%s' is not a size such as 1280x720", text);
    if (fmin(sides[0], sides[1]) < 1 || fmax(sides[0], sides[1]) > IMAGE_MAX_SIDE)
        return error_set(error, ERROR_USAGE, "'%s' is past the limit: a side is 1 to %d pixels",
                         text, IMAGE_MAX_SIDE);
    *size = (Size){(int)sides[0], (int)sides[1]};
    return true;
}

bool parse_hour(const char *text, double *hour, GError **error)
{
    double parts[2];
    if (!match_pair("^([01]?[0-9]|2[0-3]):([0-5][0-9])$", text, parts))
        return error_set(error, ERROR_USAGE, "'%s' is not a time from 00:00 to 23:59", text);
    *hour = parts[0] + parts[1] / 60;
    return true;
}

// Two numbers and an optional heading. `form` is how the two are written in the message.
static bool parse_pair_and_heading(const char *text, const char *form, double pair[2],
                                   double *heading, bool *has_heading, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    unsigned count = g_strv_length(parts);
    if (count != 2 && count != 3)
        return error_set(error, ERROR_USAGE, "'%s' is not %s or %s,HEADING", text, form, form);
    double bearing = 0;
    for (unsigned i = 0; i < count; i++)
        if (!parse_number(g_strstrip(parts[i]), i < 2 ? &pair[i] : &bearing, error))
            return false;
    *heading = radians(fmod(bearing, 360));
    *has_heading = count == 3;
    return true;
}

bool parse_pose(const char *text, Pose *pose, bool *has_heading, GError **error)
{
    double numbers[2] = {0};
    if (!parse_pair_and_heading(text, "X,Z", numbers, &pose->heading, has_heading, error))
        return false;
    if (fmax(fabs(numbers[0]), fabs(numbers[1])) > MAX_COORDINATE)
        return error_set(error, ERROR_USAGE, "'%s' is past the limit of 10,000 km from the origin",
                         text);
    pose->position = (Vec2){numbers[0], numbers[1]};
    return true;
}

bool parse_place(const char *text, LonLat *place, double *heading, bool *has_heading,
                 GError **error)
{
    double numbers[2] = {0};
    if (!parse_pair_and_heading(text, "LAT,LON", numbers, heading, has_heading, error))
        return false;
    *place = (LonLat){.latitude = numbers[0], .longitude = numbers[1]};
    return lon_lat_check(*place, NULL) ||
           error_set(error, ERROR_USAGE,
                     "'%s' is not a latitude from -90 to 90, then a longitude from -180 to 180",
                     text);
}

bool parse_quality(const char *text, Quality *quality, GError **error)
{
    for (Quality candidate = QUALITY_LOW; candidate < QUALITY_COUNT; candidate++) {
        if (g_ascii_strcasecmp(text, quality_name(candidate)) == 0) {
            *quality = candidate;
            return true;
        }
    }
    return error_set(error, ERROR_USAGE, "'%s' is not low, medium or high", text);
}

bool check_picture_name(const char *path, GError **error)
{
    const char *extension = strrchr(path, '.');
    if (!*path)
        return error_set(error, ERROR_USAGE, "the file name is blank");
    if (extension && !strchr(extension, '/') && g_ascii_strcasecmp(extension, ".png") != 0)
        return error_set(error, ERROR_USAGE, "pictures are PNG files, so '%s' should end in .png",
                         path);
    return true;
}
