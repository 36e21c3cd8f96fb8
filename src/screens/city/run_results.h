// The card at the end of a bunny run.
#pragma once

#include "screens/city/run_hud.h"

typedef enum { RUN_STAY, RUN_AGAIN, RUN_DRIVE_ON } RunChoice;

// Whether the run has been over for long enough that no driving key will answer the card.
bool run_results_are_due(const BunnyRun *run);

// Adds no widget, and returns RUN_STAY, until they are due.
RunChoice run_results(Ui *ui, RunNews *news, const BunnyRun *run, uint64_t seed);
