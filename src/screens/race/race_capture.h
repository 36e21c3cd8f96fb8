// Records a race, so that its last crash can be opened in the studio.
#pragma once

#include "race/race.h"
#include "screens/shared/replay.h"

// Call after each `race_step`.
void race_record(Recorder *recorder, const Race *race);

// The callbacks for `replay_open`.
char *race_car_name(const void *race, int id);
void race_capture_surroundings(Capture *capture, void *race);
