#include "app/cli/output.h"

#include <errno.h>
#include <stdio.h>

#include "core/error.h"
#include "core/text.h"
#include "platform/terminal.h"
#include "store/file.h"

// Enough for a tenth of a millimetre at the edge of the world, and too few for binary noise.
#define JSON_DIGITS 12

void output_seed(Seed seed)
{
    fprintf(stderr, "seed: %s\n", seed_code(seed).text);
}

void output_world(const WorldDef *def)
{
    if (!def->path)
        output_seed(def->seed);
    if (!terminal_shows_errors())
        return;
    if (def->path) {
        g_autofree char *path = text_sanitise(def->path);
        fprintf(stderr, "town: %s\n", path);
    } else if (def->seed.land != LAND_CLASSIC) {
        g_autofree char *arguments = seed_arguments(def->seed, NULL);
        fprintf(stderr, "replay with: warren %s\n", arguments);
    }
}

void output_seed_hint(const Options *options)
{
    Seed meant = {0};
    const char *rest = seed_split_label(options->seed_text, &meant.land);
    bool opens_land = options->command == COMMAND_DRIVE || options->command == COMMAND_MAP;
    if (!terminal_shows_errors() || !opens_land || options->has_land || !rest ||
        !seed_parse_in(meant.land, rest, &meant, NULL))
        return;
    g_autofree char *words = seed_words(rest);
    g_autofree char *arguments = seed_arguments(meant, words);
    fprintf(stderr, "hint: those words name a classic world; for the land, run: warren %s%s\n",
            options->command == COMMAND_MAP ? "map " : "", arguments);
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
