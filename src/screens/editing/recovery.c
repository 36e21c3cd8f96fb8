#include "screens/editing/recovery.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "store/file.h"
#include "store/folders.h"

static char *folder_of(const Recovery *recovery)
{
    g_autofree char *name = g_build_filename("recovery", recovery->folder, NULL);
    return data_path(name);
}

static char *lock_path(const char *path)
{
    return g_strconcat(path, ".lock", NULL);
}

// A descriptor, or -1.
static int take_lock(const char *path)
{
    g_autofree char *name = lock_path(path);
    int lock = open(name, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0)
        return lock;
    close(lock);
    return -1;
}

void recovery_keep(Recovery *recovery, GBytes *contents, const char *ending)
{
    if (!recovery->path) {
        g_autofree char *folder = folder_of(recovery), *name = g_uuid_string_random();
        recovery->path = g_strconcat(folder, G_DIR_SEPARATOR_S, name, ending, NULL);
        file_make_folder(recovery->path, NULL); // the saver reports a failure
        recovery->lock = take_lock(recovery->path);
    }
    saver_write(recovery->saver, recovery->path, contents);
}

bool recovery_claim(Recovery *recovery, const char *ending)
{
    g_autofree char *folder = folder_of(recovery);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && !recovery->path && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_str_has_suffix(name, ending) || (recovery->lock = take_lock(path)) < 0)
            continue;
        recovery->path = g_steal_pointer(&path);
        if (!g_file_test(recovery->path, G_FILE_TEST_EXISTS)) // its owner has just finished
            recovery_discard(recovery);
    }
    return recovery->path != NULL;
}

// Makes no lock file, since its owner may have just finished and taken both away.
static bool is_left_behind(const char *path)
{
    g_autofree char *name = lock_path(path);
    int lock = open(name, O_RDONLY | O_CLOEXEC);
    bool held = lock >= 0 && flock(lock, LOCK_SH | LOCK_NB) != 0;
    if (lock >= 0)
        close(lock);
    return !held && g_file_test(path, G_FILE_TEST_EXISTS);
}

bool recovery_is_waiting(const char *folder, const char *ending)
{
    g_autofree char *path = folder_of(&(Recovery){.folder = folder});
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *copy = g_build_filename(path, name, NULL);
        if (g_str_has_suffix(name, ending) && is_left_behind(copy))
            return true;
    }
    return false;
}

static char *close_lock(void *data)
{
    g_autofree int *lock = data;
    close(*lock);
    return NULL;
}

void recovery_release(Recovery *recovery)
{
    // Through the saver, so that the lock outlasts whatever is still to be done to the copy.
    if (recovery->path && recovery->lock >= 0)
        saver_run(recovery->saver, close_lock, g_memdup2(&recovery->lock, sizeof recovery->lock));
    g_clear_pointer(&recovery->path, g_free);
}

void recovery_discard(Recovery *recovery)
{
    if (!recovery->path)
        return;
    g_autofree char *lock = lock_path(recovery->path);
    saver_remove(recovery->saver, recovery->path);
    saver_remove(recovery->saver, lock);
    recovery_release(recovery);
}
