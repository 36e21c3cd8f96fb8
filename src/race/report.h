// Runs a whole race with computer drivers in every car, and reports the result.
#pragma once

#include <jansson.h>

#include "race/race.h"

// Each runs the race, which ends on any track: a car that takes far too long is not `finished`.
// Racers are listed in finishing order. The caller owns the result.
json_t *race_report_json(const Track *track, RaceDef def);

// A heading and a table, ending in a newline. Free it with `g_free`.
char *race_report_text(const Track *track, RaceDef def);
