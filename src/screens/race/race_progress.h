// What a lap record leads to: a medal in the Logbook, and a challenge for a friend.
#pragma once

#include "screens/shared/lap_targets.h"
#include "screens/shell/shell.h"

// Call after each of the player's laps, once the record is up to date. `level` is the race's
// screen.
void race_progress_log(Screen *level, const LapTargets *targets);

// See `make_challenge` in ScreenKind.
bool race_progress_make_challenge(const Screen *level, const LapTargets *targets,
                                  const Track *track, Challenge *challenge);
