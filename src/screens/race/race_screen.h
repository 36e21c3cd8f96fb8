// Racing, in 2D or 3D. It lies over the track's editor.
#pragma once

#include "screens/shell/shell.h"

// SCREEN_RACE, for the table of screens. It resumes the race that is parked with the editor if the
// track is still the same, or else starts one with the shell's set-up.
void race_screen_open(Shell *shell, const ScreenArgs *args);

void race_screen_skip_countdown(Screen *screen);
