// Where a bunny run's lost bunnies wait, and where they live.
#pragma once

#include "world/world.h"

// How far off a burrow is.
typedef enum { JOB_NEAR, JOB_MIDDLE, JOB_FAR, JOB_REACH_COUNT } JobReach;

// Each pose faces the street.
typedef struct {
    Pose bunny;       // on the pavement, at the kerb
    Pose burrow;      // on grass, with a clear straight run to that street
    int fetch, carry; // metres to drive: from the last burrow or the start, and then with the bunny

    // The run sets these.
    JobReach reach;
    int fare, seconds; // points for taking it home, and time for picking it up
} Job;

// All that a job follows from, besides the world.
typedef struct {
    const Town *town;
    Pose start;         // of the run, in a lane
    const Job *taken;   // a list, in order
    const Job *offered; // a list of those that will wait at the same time
} JobHistory;

// The first of those that wait together has a near burrow, and each after it a further one, as far
// as the town allows. A town with blocks needs a park or meadow beside one, and its jobs are chosen
// in whole decimetres, so that every machine agrees on them. Any other's are beside streets that
// can be driven to and back from.
Job job_plan(World *world, JobHistory history);
