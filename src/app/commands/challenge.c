// `warren FILE.warren`.
#include "app/commands/commands.h"
#include "app/runtime/session.h"
#include "screens/challenge/challenge_opening.h"

static bool open_challenge(Shell *shell, const Options *options, G_GNUC_UNUSED void *context,
                           GError **error)
{
    shell->race_setup.mouse_drives = options->mouse;
    return challenge_open_first(shell, options->challenge, options->autopilot, error);
}

bool challenge_run(const Options *options, GError **error)
{
    return session_run(options, open_challenge, NULL, error);
}
