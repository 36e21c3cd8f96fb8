#include "store/picture.h"

#include "store/file.h"
#include "store/folders.h"
#include "store/lock.h"

char *picture_save(const char *title, GBytes *png)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *likely = picture_path(title);
    if (!file_make_folder(likely, &error))
        return file_notice(likely, error);

    int lock = lock_folder_of(likely);
    g_autofree char *path = picture_path(title), *shown = path_for_display(path);
    bool written = file_write(path, png, &error);
    unlock_folder(lock);
    return written ? g_strconcat("Saved ", shown, NULL) : file_notice(path, error);
}
