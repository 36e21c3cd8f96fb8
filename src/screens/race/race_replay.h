// Recording a race, and opening its last crash.
#pragma once

#include "race/race.h"
#include "screens/shared/replay.h"

// Call after each `race_step`.
void race_record(Recorder *recorder, const Race *race);

char *race_car_name(const void *race, int id);
void race_survey(Capture *capture, void *race);
