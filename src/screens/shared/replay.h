// Opening the last crash in the studio, from the city or a race.
#pragma once

#include "accident/capture/capture.h"
#include "screens/shell/shell.h"

// Adds a level's roads, signals and solids to a capture.
typedef void LevelCapturer(Capture *capture, void *level);

// Pushes a studio over the level, or tells the player that nothing is recorded yet.
void replay_open(Shell *shell, const Recorder *recorder, CarNamer *name,
                 LevelCapturer *capture_level, void *level);

// Shows the keys of the studio and the instant replay, for a few seconds after a crash or a jump.
void replay_paint_hint(const Recorder *recorder, const Painter *painter, const Input *input);
