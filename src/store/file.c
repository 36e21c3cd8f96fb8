#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/error.h"
#include "store/folders.h"
#include "store/lock.h"

static bool cannot(const char *verb, const char *path, const char *reason, GError **error)
{
    return error_set(error, ERROR_FAILURE, "cannot %s %s: %s", verb, path, reason);
}

static GBytes *read_stream(FILE *stream, const char *name, int max_mib, GError **error)
{
    const size_t limit = (size_t)max_mib << 20;
    g_autofree char *excess = g_strdup_printf("it is past the limit of %d MiB", max_mib);
    g_autoptr(GByteArray) bytes = g_byte_array_sized_new(BUFSIZ);
    guint8 part[BUFSIZ];
    while (bytes->len <= limit && !feof(stream) && !ferror(stream))
        g_byte_array_append(bytes, part, (guint)fread(part, 1, sizeof part, stream));
    if (ferror(stream))
        cannot("read", name, g_strerror(errno), error);
    else if (bytes->len > limit)
        cannot("read", name, excess, error);
    else
        return g_bytes_new(bytes->data, bytes->len);
    return NULL;
}

GBytes *file_read(const char *path, GError **error)
{
    return file_read_up_to(path, FILE_MAX_MIB, error);
}

GBytes *file_read_up_to(const char *path, int max_mib, GError **error)
{
    if (strcmp(path, "-") == 0)
        return read_stream(stdin, "standard input", max_mib, error);
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        cannot("read", path, g_strerror(errno), error);
        return NULL;
    }
    GBytes *contents = read_stream(stream, path, max_mib, error);
    fclose(stream);
    return contents;
}

char *file_checksum(const char *path)
{
    g_autoptr(GBytes) contents =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? file_read(path, NULL) : NULL;
    return contents ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents) : NULL;
}

static bool write_stream(FILE *stream, const char *path, GBytes *contents, GError **error)
{
    size_t size = g_bytes_get_size(contents);
    if (fwrite(g_bytes_get_data(contents, NULL), 1, size, stream) != size || fflush(stream) != 0)
        return cannot("write", path, g_strerror(errno), error);
    return true;
}

static bool write_in_place(const char *path, GBytes *contents, GError **error)
{
    FILE *stream = fopen(path, "wb");
    if (!stream)
        return cannot("write", path, g_strerror(errno), error);
    bool written = write_stream(stream, path, contents, error);
    fclose(stream);
    return written;
}

// Unlike realpath, this also follows a link to a file that is yet to be made.
static char *follow_links(const char *path)
{
    char *followed = g_strdup(path);
    for (char *target; (target = g_file_read_link(followed, NULL)); g_free(target)) {
        g_autofree char *folder = g_path_get_dirname(followed);
        g_free(followed);
        followed =
            g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return followed;
}

static bool replace(const char *path, GBytes *contents, int mode, GError **error)
{
    g_autofree char *target = follow_links(path);
    g_autoptr(GError) cause = NULL;
    if (g_file_set_contents_full(target, g_bytes_get_data(contents, NULL),
                                 (gssize)g_bytes_get_size(contents), G_FILE_SET_CONTENTS_CONSISTENT,
                                 mode, &cause))
        return true;
    // GLib's sentence names its temporary file, and ends with the system's reason.
    const char *reason = g_strrstr(cause->message, ": ");
    return cannot("write", path, reason ? reason + 2 : cause->message, error);
}

static bool is_standard_output(const struct stat *file)
{
    struct stat output;
    return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file->st_dev &&
           output.st_ino == file->st_ino;
}

bool file_is_read_only(const char *path)
{
    // The mode counts too, because `access` lets root write anything.
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) &&
           (!(file.st_mode & 0222) || access(path, W_OK) != 0);
}

// Replacing a file needs permission only on its folder, so the system would not refuse.
static bool check_replaceable(const char *path, GError **error)
{
    if (!file_is_read_only(path))
        return true;
    g_autofree char *name = unused_name_like(path);
    return error_set(error, ERROR_FAILURE, "%s is read-only: choose another name, such as %s", path,
                     name);
}

bool file_write(const char *path, GBytes *contents, GError **error)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return errno == ENOENT ? replace(path, contents, 0666, error)
                               : cannot("write", path, g_strerror(errno), error);
    // Redirected, /dev/stdout leads to a plain file, which must not be swapped for another.
    if (is_standard_output(&file))
        return write_stream(stdout, path, contents, error);
    if (!S_ISREG(file.st_mode))
        return write_in_place(path, contents, error);
    return check_replaceable(path, error) &&
           replace(path, contents, (int)(file.st_mode & 0777), error);
}

bool file_make_partial(const char *path, char **partial, char **target, GError **error)
{
    struct stat file = {.st_mode = 0666};
    if (stat(path, &file) != 0 && errno != ENOENT)
        return cannot("write", path, g_strerror(errno), error);
    if (!check_replaceable(path, error))
        return false;
    g_autofree char *followed = follow_links(path), *name = g_strconcat(followed, ".XXXXXX", NULL);
    int made = g_mkstemp_full(name, O_WRONLY, (int)(file.st_mode & 0777));
    if (made < 0)
        return cannot("write", path, g_strerror(errno), error);
    close(made);
    *partial = g_steal_pointer(&name);
    *target = g_steal_pointer(&followed);
    return true;
}

bool file_make_folder(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_mkdir_with_parents(folder, 0777) == 0 ||
           cannot("write", path, g_strerror(errno), error);
}

bool file_write_unused(const char *stem, const char *ending, GBytes *contents, char **path,
                       GError **error)
{
    *path = g_strconcat(stem, ending, NULL);
    if (!file_make_folder(*path, error))
        return false;
    int lock = lock_folder_of(*path);
    g_free(*path);
    *path = unused_path(stem, ending);
    bool written = file_write(*path, contents, error);
    lock_release(lock);
    return written;
}

char *file_notice(const char *path, const GError *error)
{
    g_autofree char *shown = path_for_display(path);
    g_autoptr(GString) notice = g_string_new(error->message);
    g_string_replace(notice, path, shown, 1);
    g_string_append_c(notice, '.');
    if (!g_str_has_prefix(notice->str, shown))
        notice->str[0] = g_ascii_toupper(notice->str[0]);
    return g_utf8_make_valid(notice->str, -1);
}

bool file_has_extension(const char *path, const char *ending)
{
    size_t length = strlen(path), tail = strlen(ending);
    return length >= tail && g_ascii_strcasecmp(path + length - tail, ending) == 0;
}
