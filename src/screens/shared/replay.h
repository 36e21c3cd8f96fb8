// From a drive to the studio: what the city and the race share of opening the last crash.
#pragma once

#include "accident/capture/capture.h"
#include "screens/shell/shell.h"

// Adds a level's roads, signals and solids to a capture.
typedef void Surveyor(Capture *capture, void *level);

// Pushes a studio over the level, or tells the player that nothing is recorded yet.
void replay_open(Shell *shell, const Recorder *recorder, CarNamer *name, Surveyor *survey,
                 void *level);

// For a while after a crash, offers the key.
void replay_paint_hint(const Recorder *recorder, const Painter *painter, const Input *input);
