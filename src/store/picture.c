#include "store/picture.h"

#include "store/file.h"
#include "store/folders.h"

static char *stem_of(const char *title)
{
    g_autofree char *folder = shared_folder(G_USER_DIRECTORY_PICTURES, "pictures");
    g_autofree char *name = file_stem_for(title);
    return g_strconcat(folder, G_DIR_SEPARATOR_S, name, NULL);
}

char *picture_save(const char *title, GBytes *png)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *stem = stem_of(title), *path = NULL;
    if (!file_write_unused(stem, ".png", png, &path, &error))
        return file_notice(path, error);
    g_autofree char *shown = path_for_display(path);
    return g_strconcat("Saved ", shown, NULL);
}
