// The race level's editor: a plan of the track, with handles to shape it. Races are pushed over it.
#pragma once

#include "race/track/track.h"
#include "screens/shell/shell.h"

// Takes over the track. `path` is the file that it came from, in any format, or NULL.
Screen *track_editor_new(Shell *shell, Track track, const char *path);

// SCREEN_TRACK_EDITOR, for the table of screens.
void track_editor_open(Shell *shell, const ScreenArgs *args);
