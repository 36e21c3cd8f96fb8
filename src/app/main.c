#include <stdio.h>

#include "app/cli/output.h"
#include "app/commands/commands.h"
#include "core/seed.h"

static bool print_help(GError **error)
{
    g_autofree char *help = arguments_help();
    return output_text(help, error);
}

// Races and accidents have no land, and the bench has a seed of its own.
static void choose_seed(Options *options)
{
    int64_t now = g_get_real_time();
    bool opens_land = options->command == COMMAND_DRIVE || options->command == COMMAND_MAP;
    options->world.seed.number = seed_from_time(now);
    if (opens_land && !options->has_land && !options->world.path)
        options->world.seed.land = land_from_time(now);
}

static bool run(Options *options, GError **error)
{
    if (options->has_seed)
        output_seed_hint(options);
    else
        choose_seed(options);
    if (options->challenge)
        return challenge_run(options, error);
    switch (options->command) {
    case COMMAND_DRIVE:
        return city_run(options, error);
    case COMMAND_RACE:
        return race_run(options, error);
    case COMMAND_ACCIDENT:
        return accident_run(options, error);
    case COMMAND_LIST:
        return list_run(options, error);
    case COMMAND_MAP:
        return map_run(options, error);
    case COMMAND_BENCH:
        return bench_run(options, error);
    case COMMAND_HELP:
        return print_help(error);
    case COMMAND_VERSION:
        return output_text("warren " WARREN_VERSION "\n", error);
    }
    g_assert_not_reached();
}

// The locale is never set, so numbers are read and written the same way everywhere.
int main(G_GNUC_UNUSED int argc, char **argv)
{
    Options options;
    g_autoptr(GError) error = NULL;
    bool done = options_parse(&options, (const char *const *)argv, &error) && run(&options, &error);
    options_free(&options);
    if (done)
        return 0;
    fprintf(stderr, "warren: %s\n", error->message);
    return error->code;
}
