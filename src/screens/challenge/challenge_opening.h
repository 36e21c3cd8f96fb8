// From a challenge's file to its race.
#pragma once

#include "screens/shell/shell.h"

// SCREEN_CHALLENGE, for the table of screens.
void challenge_open(Shell *shell, const ScreenArgs *args);

// The same as the first level of all, which waits for its world and returns any failure.
bool challenge_open_first(Shell *shell, const char *path, bool autopilot, GError **error);
