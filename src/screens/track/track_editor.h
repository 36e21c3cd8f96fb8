// The race level's editor: a plan of the track, with handles to shape it. Races are pushed over it.
#pragma once

#include "race/track.h"
#include "screens/shell.h"

// Takes over the track. `path` is the file that it came from, in any format, or NULL.
Screen *track_editor_new(Shell *shell, Track track, const char *path);

// As it stands, which need not pass `track_check`. NULL if the screen is no track editor.
const Track *track_editor_track(const Screen *screen);
