// Finds where a line that was logged over several laps, or a little more than one, ends its first.
#pragma once

#include "race/survey.h"

// If the line comes back to its start and then retraces itself, keeps only the first lap, with the
// first point repeated at its end. Any other line is left as it is.
void survey_keep_first_lap(Survey *survey);
