#include "store/picture.h"

#include <string.h>

#include "store/file.h"
#include "store/folders.h"

static char *picture_folder(void)
{
    // A desktop turns the pictures folder off by pointing it at the home folder.
    const char *pictures = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES);
    if (pictures && strcmp(pictures, g_get_home_dir()) != 0 &&
        g_file_test(pictures, G_FILE_TEST_IS_DIR))
        return g_build_filename(pictures, "Warren", NULL);
    return data_path("pictures");
}

char *picture_path(const char *title)
{
    g_autofree char *folder = picture_folder();
    g_autofree char *name = file_stem_for(title);
    g_autofree char *start = g_strconcat(folder, G_DIR_SEPARATOR_S, name, NULL);
    return unused_path(start, ".png");
}

char *picture_save(const char *title, GBytes *png)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *likely = picture_path(title);
    if (!file_make_folder(likely, &error))
        return file_notice(likely, error);

    int lock = file_lock_folder(likely);
    g_autofree char *path = picture_path(title), *shown = path_for_display(path);
    bool written = file_write(path, png, &error);
    file_unlock_folder(lock);
    return written ? g_strconcat("Saved ", shown, NULL) : file_notice(path, error);
}
