// The times that the player races against: the track's record and its ghost, and the medals.
#pragma once

#include "race/forecast.h"
#include "screens/shell/shell.h"

typedef struct {
    uint64_t track; // its fingerprint
    char *title;    // the track's
    double record;  // seconds, or 0 if there is none
    PoseTrack ghost;
    MedalTimes medals;
    bool beaten; // the record was, in this race
} LapTargets;

LapTargets lap_targets_new(Profile *profile, const Track *track, const Race *race);
void lap_targets_free(LapTargets *targets);

// Call when the player ends a lap. Saves it, and returns true, if it is a record.
bool lap_targets_submit_lap(LapTargets *targets, Profile *profile, const Race *race,
                            double seconds);

// "Gold", "Silver", "Bronze" or NULL.
const char *lap_targets_medal(const LapTargets *targets, double seconds);
