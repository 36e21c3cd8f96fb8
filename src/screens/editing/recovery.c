#include "screens/editing/recovery.h"

#include "store/file.h"
#include "store/folders.h"
#include "store/lock.h"

#define ENDING ".xml" // of a backup, as against its lock or a half-written file

static char *folder_of(const char *folder)
{
    g_autofree char *name = g_build_filename("recovery", folder, NULL);
    return data_path(name);
}

// The paths of the backups in a folder, whether or not they are in use.
static GStrv list_backups(const char *folder)
{
    g_autofree char *directory = folder_of(folder);
    g_autoptr(GDir) listing = g_dir_open(directory, 0, NULL);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(directory, name, NULL);
        if (g_str_has_suffix(name, ENDING))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

static char *lock_path(const char *path)
{
    return g_strconcat(path, ".lock", NULL);
}

static char *attachment_path(const char *path)
{
    return g_strconcat(path, ".attachment", NULL);
}

static int take_lock(const char *path)
{
    g_autofree char *name = lock_path(path);
    return lock_try(name);
}

void recovery_write(Recovery *recovery, Snapshot state)
{
    if (!recovery->path) {
        g_autofree char *folder = folder_of(recovery->folder), *name = g_uuid_string_random();
        recovery->path = g_strconcat(folder, G_DIR_SEPARATOR_S, name, ENDING, NULL);
        file_make_folder(recovery->path, NULL); // the saver reports a failure
        recovery->lock = take_lock(recovery->path);
    }
    if (state.attachment && state.attachment != recovery->attachment) {
        g_autofree char *path = attachment_path(recovery->path);
        saver_write(recovery->saver, path, state.attachment);
        g_bytes_unref(recovery->attachment);
        recovery->attachment = g_bytes_ref(state.attachment);
    }
    saver_write(recovery->saver, recovery->path, state.contents);
}

GBytes *recovery_read_attachment(const char *path)
{
    g_autofree char *name = attachment_path(path);
    return file_read(name, NULL);
}

bool recovery_claim(Recovery *recovery)
{
    g_auto(GStrv) backups = list_backups(recovery->folder);
    for (char **path = backups; *path && !recovery->path; path++) {
        recovery->lock = take_lock(*path);
        if (recovery->lock < 0)
            continue;
        recovery->path = g_strdup(*path);
        if (!g_file_test(recovery->path, G_FILE_TEST_EXISTS)) // its owner has just finished
            recovery_discard(recovery);
    }
    return recovery->path != NULL;
}

// Makes no lock file, since its owner may have just finished and removed both files.
static bool is_orphan(const char *path)
{
    g_autofree char *name = lock_path(path);
    return !lock_is_held(name) && g_file_test(path, G_FILE_TEST_EXISTS);
}

bool recovery_has_orphan(const char *folder)
{
    g_auto(GStrv) backups = list_backups(folder);
    for (char **path = backups; *path; path++)
        if (is_orphan(*path))
            return true;
    return false;
}

static char *close_lock(void *data)
{
    g_autofree int *lock = data;
    lock_release(*lock);
    return NULL;
}

void recovery_release(Recovery *recovery)
{
    // Through the saver, so that the lock outlasts whatever is still to be done to the backup.
    if (recovery->path && recovery->lock >= 0)
        saver_run(recovery->saver, close_lock, g_memdup2(&recovery->lock, sizeof recovery->lock));
    g_clear_pointer(&recovery->path, g_free);
    g_clear_pointer(&recovery->attachment, g_bytes_unref);
}

void recovery_discard(Recovery *recovery)
{
    if (!recovery->path)
        return;
    g_autofree char *lock = lock_path(recovery->path),
                    *attachment = attachment_path(recovery->path);
    saver_remove(recovery->saver, recovery->path);
    saver_remove(recovery->saver, attachment);
    saver_remove(recovery->saver, lock);
    recovery_release(recovery);
}
