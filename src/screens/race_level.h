// Ways into the race level.
#pragma once

#include "race/track.h"
#include "screens/shell.h"

bool race_level_read(Track *track, const char *path, GError **error);

// Leaves for the editor with the file's track in it. A failure changes nothing.
bool race_level_open_file(Shell *shell, const char *path, GError **error);
