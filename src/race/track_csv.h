// A circuit from a table of points on its centre line. docs/formats.md says what is taken.
#pragma once

#include "race/survey.h"

// Cuts up the text. Messages start with the name, and the line if one is at fault. The caller frees
// the survey even after a failure.
bool survey_from_csv(Survey *survey, const char *name, char *text, GError **error);
