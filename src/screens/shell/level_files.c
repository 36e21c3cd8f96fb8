#include "screens/shell/level_files.h"

#include <stdio.h>

#include "accident/lessons.h"
#include "accident/scene/scene_xml.h"
#include "core/xml/xml.h"
#include "profile/challenge.h"
#include "race/import/track_file.h"
#include "store/file.h"
#include "world/world_def.h"

#define SIGNATURE_SIZE 16 // bytes that tell a kind of picture

const char *const SCENE_ENDINGS[] = {".xml", NULL};

// Overpass names its downloads "map" and "interpreter".
const char *const TOWN_ENDINGS[] = {".osm", ".pbf", ".gz", ".xml", "map", "interpreter", NULL};

const char *const PICTURE_ENDINGS[] = {".png", ".jpg", ".jpeg", NULL};

bool level_is_town_name(const char *path)
{
    return g_regex_match_simple("\\.(osm|pbf|osm\\.(xml|gz|bz2|xz|zip))$", path,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

bool level_read_track(Track *track, const char *path, double scale, char **summary, GError **error)
{
    g_autoptr(GBytes) contents = file_read(path, error);
    return contents && track_import(track, path, contents, scale, summary, error);
}

void level_report_import(Shell *shell, const char *summary)
{
    if (!summary)
        return;
    shell_notify(shell, "%s", summary);
    fprintf(stderr, "%s\n", summary);
}

bool level_read_scene(Scene *scene, const char *source, GError **error)
{
    int lesson, part;
    if (lesson_find(source, &lesson, &part)) {
        *scene = lesson_scene(lesson, part);
        return true;
    }
    g_autoptr(GBytes) contents = file_read(source, error);
    return contents && scene_from_xml(scene, source, contents, error);
}

static bool is_scene(const char *path)
{
    g_autoptr(GBytes) contents = file_read(path, NULL);
    return contents && xml_has_root(contents, "scene");
}

bool level_is_town(const char *path)
{
    return world_file_is_town(path) || (level_is_town_name(path) && !is_scene(path));
}

bool level_is_picture(const char *path)
{
    char start[SIGNATURE_SIZE];
    FILE *stream = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : NULL;
    g_autoptr(GBytes) bytes =
        g_bytes_new(start, stream ? fread(start, 1, sizeof start, stream) : 0);
    if (stream)
        fclose(stream);
    return image_format(bytes) ||
           g_regex_match_simple("\\.(png|jpe?g|jfif|gif|bmp|tiff?|webp|hei[cf]|avif|svg)$", path,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

bool level_read_picture(Underlay *underlay, const char *path, GError **error)
{
    g_autoptr(GBytes) contents = file_read_up_to(path, UNDERLAY_FILE_MAX_MIB, error);
    if (!contents)
        return false;
    bool imported = underlay_import(underlay, contents, error);
    if (!imported)
        g_prefix_error(error, "%s: ", path);
    return imported;
}

// The file is read first, so that a bad one never prompts the player to discard unsaved work.
static void open_in_editor(Shell *shell, const char *path, bool for_studio)
{
    Track track = {0};
    Scene scene = {0};
    g_autoptr(GError) error = NULL;
    if (!(for_studio ? level_read_scene(&scene, path, &error)
                     : level_read_track(&track, path, 1, NULL, &error)))
        shell_report_file_error(shell, path, error);
    else if (for_studio)
        shell_open(shell, SCREEN_STUDIO, &(ScreenArgs){.studio.source = path});
    else
        shell_open(shell, SCREEN_TRACK_EDITOR,
                   &(ScreenArgs){.track_editor = {.source = path, .setup = shell->race_setup}});
    scene_free(&scene);
    track_free(&track);
}

void level_open_dropped(Shell *shell, const char *path)
{
    if (challenge_is_file(path)) {
        shell_open(shell, SCREEN_CHALLENGE, &(ScreenArgs){.challenge.path = path});
        return;
    }
    if (level_is_town(path))
        shell_open(shell, SCREEN_REAL_TOWN, &(ScreenArgs){.real_town.path = path});
    else if (level_is_picture(path))
        shell_notify(shell, "To trace a picture, drop it on the accident studio");
    else
        open_in_editor(shell, path, is_scene(path));
}
