// Where a bunny run's lost bunnies wait, and where they live.
#pragma once

#include "world/world.h"

// Each pose faces the street.
typedef struct {
    Pose bunny;  // on the pavement, at the kerb
    Pose burrow; // on grass, with a clear straight run to that street
    int metres;  // to drive from the last burrow or the start, by way of the bunny
} Job;

// Appends a world's next job to the list of all its earlier ones. They are all in the town of the
// start. One with blocks needs a park or meadow beside one, and its jobs are chosen in whole
// decimetres, so that every machine agrees on them. Any other's are beside streets that can be
// driven to and back from.
void jobs_extend(World *world, Job **jobs);
