// The card at the end of a race.
#pragma once

#include "screens/race/race_marks.h"

typedef enum { RESULTS_STAY, RESULTS_AGAIN, RESULTS_EDIT, RESULTS_OTHER_RACE } ResultsChoice;

ResultsChoice race_results(Ui *ui, const RaceForecast *forecast, const RaceMarks *marks);
