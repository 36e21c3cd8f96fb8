// Shapes a junction: which arms it has, and the kerb from each to the next.
#pragma once

#include "accident/streets/junctions.h"

// A stretch of road that a junction takes up, and that has no paint.
typedef struct {
    int road;
    double from, to;   // metres along it
    bool crossroads;   // it has three arms or more, so is no mere bend or join
    bool has_priority; // it runs through a T, so has no zebras
} Clearing;

// Adds to the layout's corners and to the list of clearings. A road that ends in the junction is
// made to end at its hub.
void kerbs_add(StreetLayout *layout, const Junction *junction, Clearing **clearings);
