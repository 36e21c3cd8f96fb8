// The card at the end of a bunny run.
#pragma once

#include "screens/city/run_hud.h"

typedef enum { RUN_STAY, RUN_AGAIN, RUN_DRIVE_ON } RunChoice;

// Adds no widget, and returns RUN_STAY, until they are due.
RunChoice run_results(Ui *ui, RunNews *news, const BunnyRun *run, uint64_t seed);
