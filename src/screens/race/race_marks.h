// What the player is measured against: the track's record and its ghost, and the medals.
#pragma once

#include "race/forecast.h"
#include "screens/shell/shell.h"

typedef struct {
    uint64_t track; // its fingerprint
    char *title;
    double record; // seconds, or 0 if there is none
    PoseTrack ghost;
    MedalTimes medals;
    bool beaten; // in this race
} RaceMarks;

RaceMarks race_marks_new(Profile *profile, const Track *track, const Race *race);
void race_marks_free(RaceMarks *marks);

// Call when the player ends a lap. Saves it, and returns true, if it is a record.
bool race_marks_take_lap(RaceMarks *marks, Profile *profile, const Race *race, double seconds);

// "Gold", "Silver", "Bronze" or NULL.
const char *race_marks_medal(const RaceMarks *marks, double seconds);
