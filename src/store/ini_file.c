#include "store/ini_file.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "core/error.h"
#include "store/file.h"
#include "store/folders.h"
#include "store/lock.h"

#define MAX_LINES 100000 // each costs hundreds of bytes

typedef struct {
    IniEdit *apply;
    void *data;
} Edit;

struct IniFile {
    char *path, *name; // the name is for the player
    int version;
    Saver *saver;
    GAsyncQueue *incoming; // of edits

    // The saver's thread owns these.
    GPtrArray *unsaved; // of edits
    bool failing;
};

static void edit_free(void *data)
{
    Edit *edit = data;
    g_free(edit->data);
    g_free(edit);
}

IniFile *ini_file_new(const char *path, int version, Saver *saver)
{
    IniFile file = {
        .path = g_strdup(path),
        .name = path_for_display(path),
        .version = version,
        .saver = saver,
        .incoming = g_async_queue_new(),
        .unsaved = g_ptr_array_new_with_free_func(edit_free),
    };
    return g_memdup2(&file, sizeof file);
}

static bool check_length(const char *path, GBytes *contents, GError **error)
{
    size_t size = 0, feeds = 0, returns = 0;
    const char *text = g_bytes_get_data(contents, &size);
    for (size_t i = 0; i < size; i++) {
        feeds += text[i] == '\n';
        returns += text[i] == '\r';
    }
    return MAX(feeds, returns) <= MAX_LINES ||
           error_set(error, ERROR_FAILURE, "%s is past the limit of 100,000 lines", path);
}

// A missing file is an empty one. A pipe is refused, since opening it would wait for ever.
static GBytes *read_contents(const char *path, GError **error)
{
    struct stat status;
    bool found = stat(path, &status) == 0;
    if (!found && (errno == ENOENT || errno == ENOTDIR))
        return g_bytes_new(NULL, 0);
    if (found && !S_ISREG(status.st_mode)) {
        error_set(error, ERROR_FAILURE, "cannot read %s: it is not a plain file", path);
        return NULL;
    }
    g_autoptr(GBytes) contents = file_read(path, error);
    return contents && check_length(path, contents, error) ? g_steal_pointer(&contents) : NULL;
}

// Needs the lock. Sets `notice` if the file was damaged.
static Ini *read_or_set_aside(const IniFile *file, char **notice, GError **error)
{
    g_autoptr(GBytes) contents = read_contents(file->path, error);
    if (!contents)
        return NULL;
    Ini *ini = ini_parse(file->name, contents);
    if (ini)
        return ini;

    g_autofree char *stem = g_strconcat(file->path, ".damaged", NULL);
    g_autofree char *aside = unused_path(stem, "");
    if (rename(file->path, aside) != 0) {
        error_set(error, ERROR_FAILURE, "cannot set aside the damaged %s: %s", file->path,
                  g_strerror(errno));
        return NULL;
    }
    g_autofree char *new_name = g_filename_display_basename(aside);
    *notice = g_strdup_printf("%s is damaged, and was set aside as %s.", file->name, new_name);
    return ini_new(file->name);
}

Ini *ini_file_load(const IniFile *file)
{
    // An undamaged file needs no lock, so the game never waits to start behind another's save.
    g_autoptr(GBytes) contents = read_contents(file->path, NULL);
    Ini *ini = contents ? ini_parse(file->name, contents) : NULL;
    if (ini)
        return ini;

    g_autoptr(GError) error = NULL;
    char *notice = NULL;
    int lock = lock_folder_of(file->path);
    ini = read_or_set_aside(file, &notice, &error);
    lock_release(lock);
    if (!ini) {
        ini = ini_new(file->name);
        notice = file_notice(file->path, error);
    }
    if (notice)
        g_queue_push_tail(&ini->warnings, notice);
    return ini;
}

static double version_of(const Ini *ini)
{
    const IniLine *line = ini_find(ini, INI_VERSION_SECTION, INI_VERSION_KEY);
    return line ? g_ascii_strtod(line->value, NULL) : 0;
}

bool ini_file_is_newer(const IniFile *file, const Ini *ini)
{
    return version_of(ini) > file->version;
}

// Needs the lock.
static bool merge(const IniFile *file, char **notice, GError **error)
{
    g_autoptr(Ini) ini = read_or_set_aside(file, notice, error);
    if (!ini)
        return false;
    if (ini_file_is_newer(file, ini))
        return error_set(error, ERROR_FAILURE, "%s is from a newer Warren, and is left as it is",
                         file->path);
    if (file_is_read_only(file->path)) // `file_write` would suggest another name
        return error_set(error, ERROR_FAILURE, "cannot write %s: it is read-only", file->path);
    if (version_of(ini) < file->version) {
        g_autofree char *version = g_strdup_printf("%d", file->version);
        ini_set(ini, INI_VERSION_SECTION, INI_VERSION_KEY, version);
    }
    for (guint i = 0; i < file->unsaved->len; i++) {
        const Edit *edit = file->unsaved->pdata[i];
        edit->apply(ini, edit->data);
    }
    g_autoptr(GBytes) contents = ini_format(ini);
    return check_length(file->path, contents, error) && file_write(file->path, contents, error);
}

static bool merge_under_lock(const IniFile *file, char **notice, GError **error)
{
    if (!file_make_folder(file->path, error))
        return false;
    int lock = lock_folder_of(file->path);
    bool merged = merge(file, notice, error);
    lock_release(lock);
    return merged;
}

// Takes every edit so far, so that a dragged slider costs only as many writes as the disk keeps up
// with.
static char *save(void *data)
{
    IniFile *file = data;
    for (Edit *edit; (edit = g_async_queue_try_pop(file->incoming));)
        g_ptr_array_add(file->unsaved, edit);
    if (file->unsaved->len == 0)
        return NULL;

    g_autoptr(GError) error = NULL;
    g_autofree char *set_aside = NULL;
    bool was_failing = file->failing;
    file->failing = !merge_under_lock(file, &set_aside, &error);
    if (!file->failing)
        g_ptr_array_set_size(file->unsaved, 0);
    if (!file->failing || was_failing)
        return g_steal_pointer(&set_aside);
    g_autofree char *failure = file_notice(file->path, error);
    return g_strjoin(" ", failure, "Changes are not being saved.", set_aside, NULL);
}

void ini_file_edit(IniFile *file, IniEdit *edit, const void *data, size_t size)
{
    Edit copy = {.apply = edit, .data = g_memdup2(data, size)};
    g_async_queue_push(file->incoming, g_memdup2(&copy, sizeof copy));
    saver_run(file->saver, save, file);
}

void ini_file_free(IniFile *file)
{
    saver_wait(file->saver);
    g_free(save(file));
    g_ptr_array_unref(file->unsaved);
    g_async_queue_unref(file->incoming);
    g_free(file->name);
    g_free(file->path);
    g_free(file);
}
