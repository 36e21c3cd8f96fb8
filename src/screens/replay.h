// From a drive to the studio: what the city and the race share of opening the last crash.
#pragma once

#include "accident/capture.h"
#include "screens/shell.h"

// Adds a level's roads, signals and solids to a capture.
typedef void Surveyor(Capture *capture, void *level);

// A studio to push over the level. NULL, and the player is told, if nothing is recorded yet.
Screen *replay_open(Shell *shell, const Recorder *recorder, Namer *name, Surveyor *survey,
                    void *level);

// For a while after a crash, offers the key.
void replay_paint_hint(const Recorder *recorder, const Painter *painter, const Input *input);
