#include "store/scratch_file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "core/error.h"

int scratch_file_new(const void *bytes, size_t size, GError **error)
{
    g_autofree char *path = g_build_filename(g_get_tmp_dir(), "warren-XXXXXX", NULL);
    int file = g_mkstemp_full(path, O_RDWR | O_CLOEXEC, 0600);
    bool whole = file >= 0 && unlink(path) == 0;
    for (size_t done = 0; whole && done < size;) {
        ssize_t written = pwrite(file, (const char *)bytes + done, size - done, (off_t)done);
        whole = written >= 0 || errno == EINTR;
        done += (size_t)MAX(written, 0);
    }
    if (whole)
        return file;
    error_set(error, ERROR_FAILURE, "cannot write a temporary file in %s: %s", g_get_tmp_dir(),
              g_strerror(errno));
    if (file >= 0)
        close(file);
    return -1;
}

char *scratch_file_path(int file)
{
    return g_strdup_printf("/dev/fd/%d", file);
}
