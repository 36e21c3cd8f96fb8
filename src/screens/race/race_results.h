// The card at the end of a race.
#pragma once

#include "screens/race/race_marks.h"

typedef enum { RESULTS_STAY, RESULTS_AGAIN, RESULTS_EDIT, RESULTS_OTHER_RACE } ResultsChoice;

// `cars` holds every racer, in finishing order.
ResultsChoice race_results(Ui *ui, const RaceCar *cars, int count, const RaceMarks *marks);
