// What a lap, or a timed event, is measured against: the player's record, its ghost and the medals.
#pragma once

#include "profile/challenge.h"
#include "profile/profile.h"
#include "racing/contest_state.h"
#include "racing/medals.h"

typedef struct {
    LapClass lap_class;
    char *title;
    double record;   // seconds, or 0 if there is none
    PoseTrack ghost; // may be empty
    MedalTargets medals;
    bool beaten;      // the record was set in this race
    double challenge; // seconds that a friend took, whose ghost it then is; or 0
} LapTargets;

LapTargets lap_targets_new(Profile *profile, LapClass lap_class, const char *title,
                           MedalTargets medals);
void lap_targets_free(LapTargets *targets);

// Races a friend's ghost from now on, in place of the record's.
void lap_targets_accept(LapTargets *targets, const Challenge *challenge);

// The record as a challenge, all but its venue. There must be one.
Challenge lap_targets_challenge(const LapTargets *targets, Profile *profile);

// For the player's last lap. Saves it if it is a record, and returns whether it is.
bool lap_targets_submit_lap(LapTargets *targets, Profile *profile, const Contest *contest,
                            double seconds);
