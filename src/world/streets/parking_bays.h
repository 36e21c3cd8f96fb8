// Lays out the bays of car parks, along the aisles that run through them.
#pragma once

#include "world/model/parcel.h"
#include "world/model/road.h"

#define BAY_WIDTH 2.5 // metres
#define BAY_DEPTH 4.2
#define MAX_ROW_BAYS 20

// Bays side by side, which open to the left.
typedef struct {
    Pose start; // at the first one's outer corner on the aisle, heading along the row
    int count;
} BayRow;

// Returns a list. `roads` is a list of all that come near the parcel.
BayRow *parking_bays_new(const Parcel *parcel, const Road *const *roads);
