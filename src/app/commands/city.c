// `warren [SEED]`.
#include "app/cli/output.h"
#include "app/commands/commands.h"
#include "app/runtime/session.h"
#include "screens/city/city_screen.h"

static void open_city(Shell *shell, const Options *options, G_GNUC_UNUSED void *context)
{
    CityScreenDef def = {
        .seed = options->seed,
        .has_start = options->has_start,
        .has_heading = options->has_heading,
        .start = options->start,
        .autopilot = options->autopilot,
        .skip_fly_in = options->screenshot && !options->script,
    };
    output_seed(options->seed);
    shell_push(shell, city_screen_new(&def, shell));
}

bool city_run(const Options *options, GError **error)
{
    return session_run(options, open_city, NULL, error);
}
