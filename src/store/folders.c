#include "store/folders.h"

#include <stdbool.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LONGEST_STEM 80 // bytes

char *config_path(const char *name)
{
    return g_build_filename(g_get_user_config_dir(), "warren", name, NULL);
}

char *data_path(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "warren", name, NULL);
}

char *shared_folder(GUserDirectory directory, const char *fallback)
{
    // A desktop turns one of its folders off by pointing it at the home folder.
    const char *folder = g_get_user_special_dir(directory);
    if (folder && strcmp(folder, g_get_home_dir()) != 0 && g_file_test(folder, G_FILE_TEST_IS_DIR))
        return g_build_filename(folder, "Warren", NULL);
    return data_path(fallback);
}

bool folder_is_writable(const char *folder)
{
    return access(folder, W_OK) == 0;
}

char *downloads_folder(void)
{
    const char *named = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD);
    g_autofree char *usual =
        named ? g_strdup(named) : g_build_filename(g_get_home_dir(), "Downloads", NULL);
    return g_strdup(g_file_test(usual, G_FILE_TEST_IS_DIR) ? usual : g_get_home_dir());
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

char *unused_name_like(const char *path)
{
    const char *dot = strrchr(path, '.');
    const char *ending = dot && !strchr(dot, G_DIR_SEPARATOR) ? dot : "";
    g_autofree char *stem = g_strndup(path, strlen(path) - strlen(ending));
    g_autofree char *unused = unused_path(stem, ending);
    return g_filename_display_basename(unused);
}

char *path_for_display(const char *path)
{
    g_autofree char *home = g_build_filename(g_get_home_dir(), G_DIR_SEPARATOR_S, NULL);
    if (!g_str_has_prefix(path, home))
        return g_filename_display_name(path);
    g_autofree char *rest = g_filename_display_name(path + strlen(home));
    return g_strconcat("~/", rest, NULL);
}

char *file_stem_for(const char *title)
{
    GString *stem = g_string_new(NULL);
    for (bool gap = false; *title && stem->len < LONGEST_STEM; title = g_utf8_next_char(title)) {
        gunichar character = g_utf8_get_char(title);
        if (g_unichar_isalnum(character)) {
            g_string_append(stem, gap && stem->len > 0 ? "-" : "");
            g_string_append_unichar(stem, g_unichar_tolower(character));
        }
        gap = !g_unichar_isalnum(character);
    }
    return g_string_free(g_string_append(stem, stem->len > 0 ? "" : "untitled"), false);
}
