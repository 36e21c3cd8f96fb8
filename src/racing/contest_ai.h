// Puts computer drivers in a contest's cars: their skill, and what the rules let them see. A car is
// named by its index in `Contest.cars`.
#pragma once

#include "racing/ai/tactics.h"
#include "racing/contest_state.h"

// A driver that takes over a car wherever it is.
AiDriver contest_ai_new(const Contest *contest, int car);

// Whether it looks at the other cars in this tick.
bool contest_ai_thinks(const Contest *contest, int car);

// Whether it is stuck, or has missed a checkpoint.
bool contest_ai_wants_reset(const Contest *contest, int car);

// The controls for one tick. `others` is a list of the cars nearby that are not the contest's, and
// is read only when it thinks.
CarControls contest_ai_step(Contest *contest, int car, const RoadUser *others);
