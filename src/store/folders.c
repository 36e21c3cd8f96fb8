#include "store/folders.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>
#include <sys/stat.h>

// Even at four bytes each, these leave room in a name of 255 bytes.
#define MAX_STEM_CHARACTERS 56

char *config_path(const char *name)
{
    return g_build_filename(g_get_user_config_dir(), "warren", name, NULL);
}

char *data_path(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "warren", name, NULL);
}

static char *picture_folder(void)
{
    // A desktop turns the pictures folder off by pointing it at the home folder.
    const char *pictures = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES);
    if (pictures && strcmp(pictures, g_get_home_dir()) != 0 &&
        g_file_test(pictures, G_FILE_TEST_IS_DIR))
        return g_build_filename(pictures, "Warren", NULL);
    return data_path("pictures");
}

// A stem may be a player's words, which must not pick the folder or hide the file.
static char *plain_name(const char *stem)
{
    g_autofree char *valid = g_utf8_make_valid(stem, -1);
    char *name = g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), MAX_STEM_CHARACTERS));
    if (name[0] == '.')
        name[0] = '_';
    return g_strdelimit(name, "/\\:*?\"<>|\t\r\n", '_');
}

char *picture_path(const char *stem)
{
    g_autofree char *folder = picture_folder();
    g_autofree char *name = plain_name(stem);
    g_autofree char *start = g_strconcat(folder, G_DIR_SEPARATOR_S, name, NULL);
    return unused_path(start, ".png");
}

char *unused_path(const char *stem, const char *ending)
{
    char *path = g_strconcat(stem, ending, NULL);
    struct stat taken;
    for (int number = 2; lstat(path, &taken) == 0; number++) {
        g_free(path);
        path = g_strdup_printf("%s-%d%s", stem, number, ending);
    }
    return path;
}

char *path_for_display(const char *path)
{
    g_autofree char *home = g_build_filename(g_get_home_dir(), G_DIR_SEPARATOR_S, NULL);
    if (!g_str_has_prefix(path, home))
        return g_filename_display_name(path);
    g_autofree char *rest = g_filename_display_name(path + strlen(home));
    return g_strconcat("~/", rest, NULL);
}
