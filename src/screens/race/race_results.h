// The results panel at the end of a race.
#pragma once

#include "race/forecast.h"
#include "screens/shared/lap_targets.h"
#include "screens/shell/shell.h"

typedef enum { RESULTS_STAY, RESULTS_AGAIN, RESULTS_EDIT, RESULTS_OTHER_RACE } ResultsChoice;

// RESULTS_STAY until the player chooses.
ResultsChoice race_results(Ui *ui, Shell *shell, const RaceForecast *forecast,
                           const LapTargets *targets);
