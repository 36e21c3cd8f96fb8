// A race, as a script's `state` prints it.
#pragma once

#include "camera/camera.h"
#include "screens/race/race_marks.h"

json_t *race_state(const Race *race, const Camera *camera, const RaceMarks *marks,
                   bool shows_results);
