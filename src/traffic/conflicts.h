// Which movements come too close to each other, and where. It goes by the ground that each car
// covers, so it holds for junctions of any shape and for vehicles of any size.
#pragma once

#include "traffic/motorist.h"

// One driver's leg.
typedef struct {
    const Motorist *motorist;
    Leg *leg;
} Passage;

// Works out the ground that its movement covers. Each function below needs that of both.
void passage_sweep(Passage passage);

// Whether the rest of the other's movement meets this one.
bool passage_conflicts(Passage self, Passage other);

// The acceleration in m/s² that keeps it out of the way of the other, or INFINITY.
double passage_yield(Passage self, Passage other);

// Whether the other will have left each place before it gets there, given so many seconds' grace.
bool passage_follows_freely(Passage self, Passage other, double grace);
