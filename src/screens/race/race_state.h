// A race, as a script's `state` prints it.
#pragma once

#include "camera/camera.h"
#include "screens/race/race_marks.h"

// `results` holds the racers in finishing order, or is NULL until they show.
json_t *race_state(const Race *race, const Camera *camera, const RaceMarks *marks,
                   const RaceCar *results);
