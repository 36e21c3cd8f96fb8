// Ways into the race level.
#pragma once

#include "race/track.h"
#include "screens/shell.h"

bool race_level_read(Track *track, const char *path, GError **error);

typedef struct {
    RaceDef def;
    bool mouse_drives;
    bool races; // or else it only opens the editor
} RaceEntry;

// Adopts the set-up, and pushes a race on the track if one is asked for.
void race_level_start(Shell *shell, const Track *track, RaceEntry entry);

// Leaves the present level for a built-in track or a file. The player is told of a failure, which
// changes nothing.
void race_level_enter(Shell *shell, const char *source, RaceEntry entry);
