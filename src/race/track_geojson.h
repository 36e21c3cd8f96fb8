// A circuit from the lines or polygons of a GeoJSON file. docs/formats.md says what is taken.
#pragma once

#include "race/survey.h"

// Messages start with the name. The caller frees the survey even after a failure.
bool survey_from_geojson(Survey *survey, const char *name, const char *text, GError **error);
