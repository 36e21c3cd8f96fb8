#include "profile/ghost_file.h"

#include <glib/gstdio.h>
#include <inttypes.h>
#include <string.h>

#include "core/list.h"
#include "core/text.h"
#include "store/file.h"
#include "store/folders.h"

#define FOLDER "ghosts"
#define ENDING ".txt"
#define FLAT_FIRST_LINE "warren ghost 1"
#define FIRST_LINE "warren ghost " G_STRINGIFY(GHOST_VERSION)
#define LAST_LINE "end"
#define MAX_VALUE 1e8 // seconds, metres or degrees
#define FLAT 0.0005   // metres of height that would be written as 0

static char *prefix_of(LapKey key)
{
    GString *prefix = g_string_new(NULL);
    g_string_printf(prefix, "%016" PRIx64 "-%d-", key.track, key.handling);
    if (key.vehicle != VEHICLE_COUPE)
        g_string_append_printf(prefix, "%s-", VEHICLES[key.vehicle].name);
    if (key.weather != WEATHER_CLEAR)
        g_string_append_printf(prefix, "%s-", WEATHER_NAMES[key.weather]);
    return g_string_free(prefix, FALSE);
}

static int64_t microseconds(LapKey key)
{
    return llround(key.seconds * 1e6);
}

static char *path_of(LapKey key)
{
    g_autofree char *prefix = prefix_of(key);
    g_autofree char *file = g_strdup_printf(FOLDER "/%s%" PRId64 ENDING, prefix, microseconds(key));
    return data_path(file);
}

static bool parse_pose(char *line, bool has_height, PoseTrack *ghost)
{
    double values[5] = {0};
    for (int i = 0; i < 4 + has_height; i++) {
        const char *start = line;
        values[i] = g_ascii_strtod(start, &line);
        if (line == start || !(fabs(values[i]) <= MAX_VALUE))
            return false;
    }
    if (*line || (ghost->poses && values[0] < pose_track_duration(ghost)))
        return false;
    pose_track_add(ghost, (TimedPose){values[0], (Pose){{values[1], values[2]}, radians(values[3])},
                                      values[4]});
    return true;
}

static bool parse(GBytes *contents, PoseTrack *ghost)
{
    g_autofree char *text = text_decode(contents, NULL);
    char *rest = text, *line = text ? text_take_line(&rest) : NULL;
    bool has_height = line && g_str_equal(g_strstrip(line), FIRST_LINE);
    if (!has_height && g_strcmp0(line, FLAT_FIRST_LINE) != 0)
        return false;
    while ((line = text_take_line(&rest))) {
        if (strcmp(g_strstrip(line), LAST_LINE) == 0)
            return true;
        if (*line && !parse_pose(line, has_height, ghost))
            return false;
    }
    return false;
}

char *ghost_file_read(LapKey key, PoseTrack *ghost)
{
    g_autofree char *path = path_of(key);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) contents = file_read(path, &error);
    if (!contents)
        return file_notice(path, error);
    PoseTrack read = {0};
    if (parse(contents, &read)) {
        *ghost = read;
        return NULL;
    }
    pose_track_free(&read);
    g_autofree char *shown = path_for_display(path);
    return g_strdup_printf("The ghost in %s is damaged, or from a later version. Its time stands.",
                           shown);
}

static void append_number(GString *text, const char *format, double number, char after)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(text, g_ascii_formatd(digits, sizeof digits, format, number));
    g_string_append_c(text, after);
}

char *ghost_file_write(LapKey key, const PoseTrack *ghost)
{
    bool has_height = false;
    list_each (each, ghost->poses)
        has_height |= fabs(each->height) >= FLAT;
    GString *text = g_string_new(has_height ? FIRST_LINE "\n" : FLAT_FIRST_LINE "\n");
    list_each (each, ghost->poses) {
        append_number(text, "%.4f", each->time, ' ');
        append_number(text, "%.3f", each->pose.position.x, ' ');
        append_number(text, "%.3f", each->pose.position.z, ' ');
        append_number(text, "%.2f", degrees(each->pose.heading), has_height ? ' ' : '\n');
        if (has_height)
            append_number(text, "%.3f", each->height, '\n');
    }
    g_autoptr(GBytes) contents = g_string_free_to_bytes(g_string_append(text, LAST_LINE "\n"));
    g_autofree char *path = path_of(key);
    g_autoptr(GError) error = NULL;
    bool written = file_make_folder(path, &error) && file_write(path, contents, &error);
    return written ? NULL : file_notice(path, error);
}

void ghost_file_remove_slower(LapKey key)
{
    g_autofree char *folder = data_path(FOLDER);
    g_autofree char *prefix = prefix_of(key);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *file; listing && (file = g_dir_read_name(listing));) {
        char *ending = NULL;
        if (g_str_has_prefix(file, prefix) &&
            g_ascii_strtoll(file + strlen(prefix), &ending, 10) > microseconds(key) &&
            strcmp(ending, ENDING) == 0) {
            g_autofree char *path = g_build_filename(folder, file, NULL);
            g_unlink(path);
        }
    }
}
