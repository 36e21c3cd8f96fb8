// One circuit from the lines of a map, which may come in pieces and have others beside them.
#pragma once

#include "race/survey.h"

#define SURVEY_MAX_PIECES 5000

// Takes a list of lists of two or more points. Joins those whose ends meet, in any order and either
// way round, and gives the survey the longest result, unless another could as well be the circuit.
// The message names the cause, but no file.
bool survey_from_pieces(Survey *survey, SurveyPoint **pieces, GError **error);
