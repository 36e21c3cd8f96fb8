// Right of way. Nobody enters a junction without a claim on it, and no two claims that cross are
// held at once. Each function takes the list of all motorists, which may include the one asking.
#pragma once

#include "traffic/motorist.h"

#define DECISION_TICKS 12 // between one round of decisions and the next
#define DECISION_SECONDS (DECISION_TICKS * TICK)

// Makes or drops the motorist's claim, and returns its acceleration in m/s² for the car ahead and
// for the junction. `clear` is the metres of its path that nothing stands in.
double right_of_way_decide(Motorist *motorist, Motorist *const *all, double time, double clear);

// Whether it is near a stop line that it may not cross for the signal.
bool right_of_way_is_at_red(const Motorist *motorist, double time);
