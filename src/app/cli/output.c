#include "app/cli/output.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "core/error.h"
#include "core/text.h"
#include "store/file.h"

// Enough for a tenth of a millimetre at the edge of the world, and too few for binary noise.
#define JSON_DIGITS 12

void output_world(const WorldDef *def)
{
    if (!def->path) {
        fprintf(stderr, "seed: %" PRIu64 "\n", def->seed);
    } else if (isatty(STDERR_FILENO)) {
        g_autofree char *path = text_sanitise(def->path);
        fprintf(stderr, "town: %s\n", path);
    }
}

bool output_text(const char *text, GError **error)
{
    if (fputs(text, stdout) == EOF || fflush(stdout) != 0 || ferror(stdout))
        return error_set(error, ERROR_FAILURE, "cannot write to standard output: %s",
                         g_strerror(errno));
    return true;
}

bool output_json(json_t *value, GError **error)
{
    json_dumpf(value, stdout, JSON_REAL_PRECISION(JSON_DIGITS));
    json_decref(value);
    return output_text("\n", error);
}

bool output_picture(const char *path, Image image, GError **error)
{
    g_autoptr(GBytes) png = image_encode_png(&image);
    image_free(&image);
    return file_write(path, png, error);
}
