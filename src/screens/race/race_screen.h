// Racing, in 2D or 3D. It lies over the track's editor.
#pragma once

#include "race/track.h"
#include "screens/shell.h"

// Follows the shell's set-up. The track must pass `track_check`, and need not outlive the screen.
Screen *race_screen_new(Shell *shell, const Track *track, bool overhead);

// Pushes the race that was left for the editor if the track is still the same, or else a new one.
void race_screen_resume(Screen *editor, const Track *track, bool overhead);

void race_screen_skip_countdown(Screen *screen);
