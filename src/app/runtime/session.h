// A session of play, in a window or headless: the main loop, with its clock and devices.
#pragma once

#include "app/cli/options.h"
#include "screens/shell/shell.h"

// Pushes the first screens.
typedef bool LevelOpener(Shell *shell, const Options *options, void *context, GError **error);

// Returns when the player quits or the script ends.
bool session_run(const Options *options, LevelOpener *open, void *context, GError **error);
