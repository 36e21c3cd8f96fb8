#include "store/saver.h"

#include <errno.h>
#include <unistd.h>

#include "core/error.h"
#include "store/file.h"

struct Saver {
    GThreadPool *thread; // a pool of one, which keeps the order; NULL until there is work
    GAsyncQueue *notices;
    bool failing; // whether the last write or removal failed; used only by the thread
};

typedef struct {
    SaverJob *job;
    void *data;
} Task;

typedef struct {
    Saver *saver;
    char *path;
    GBytes *contents; // NULL removes the file
} Change;

Saver *saver_new(void)
{
    Saver *saver = g_new0(Saver, 1);
    saver->notices = g_async_queue_new_full(g_free);
    return saver;
}

void saver_free(Saver *saver)
{
    saver_wait(saver);
    g_async_queue_unref(saver->notices);
    g_free(saver);
}

static void run_task(void *data, void *notices)
{
    g_autofree Task *task = data;
    char *notice = task->job(task->data);
    if (notice)
        g_async_queue_push(notices, notice);
}

void saver_run(Saver *saver, SaverJob *job, void *data)
{
    if (!saver->thread)
        saver->thread = g_thread_pool_new(run_task, saver->notices, 1, false, NULL);
    Task task = {.job = job, .data = data};
    g_thread_pool_push(saver->thread, g_memdup2(&task, sizeof task), NULL);
}

static bool apply(const Change *change, GError **error)
{
    if (change->contents)
        return file_make_folder(change->path, error) &&
               file_write(change->path, change->contents, error);
    return unlink(change->path) == 0 || errno == ENOENT ||
           error_set(error, ERROR_FAILURE, "cannot remove %s: %s", change->path, g_strerror(errno));
}

static char *change_file(void *data)
{
    Change *change = data;
    g_autoptr(GError) error = NULL;
    bool failed = !apply(change, &error);
    char *notice = failed && !change->saver->failing ? file_notice(change->path, error) : NULL;
    change->saver->failing = failed;
    g_bytes_unref(change->contents);
    g_free(change->path);
    g_free(change);
    return notice;
}

void saver_write(Saver *saver, const char *path, GBytes *contents)
{
    Change change = {.saver = saver, .path = g_strdup(path), .contents = g_bytes_ref(contents)};
    saver_run(saver, change_file, g_memdup2(&change, sizeof change));
}

void saver_remove(Saver *saver, const char *path)
{
    Change change = {.saver = saver, .path = g_strdup(path)};
    saver_run(saver, change_file, g_memdup2(&change, sizeof change));
}

char *saver_take_notice(Saver *saver)
{
    return g_async_queue_try_pop(saver->notices);
}

void saver_wait(Saver *saver)
{
    if (saver->thread)
        g_thread_pool_free(g_steal_pointer(&saver->thread), false, true);
}
