// What a lap, or a timed event, is measured against: the player's record, its ghost and the medals.
#pragma once

#include "profile/challenge.h"
#include "profile/profile.h"
#include "racing/ghost_pace.h"
#include "racing/medals.h"

typedef struct {
    LapClass lap_class;
    char *title;
    double record;    // seconds, or 0 if there is none
    double challenge; // seconds that a friend took, or 0
    PoseTrack ghost;  // the friend's, or else the record's; it may be empty
    GhostPace pace;   // of that ghost
    MedalTargets medals;

    // In this attempt.
    double best; // seconds, of the laps that the player drove unaided; or 0
    bool beaten; // the record was set
} LapTargets;

LapTargets lap_targets_new(Profile *profile, const Contest *contest, LapClass lap_class,
                           const char *title, MedalTargets medals);
void lap_targets_free(LapTargets *targets);

// Call as the race starts again.
void lap_targets_restart(LapTargets *targets);

// Races a friend's ghost from now on, in place of the record's.
void lap_targets_accept(LapTargets *targets, const Contest *contest, const Challenge *challenge);

// Whether a time, or 0 for none, is under a friend's by enough to show.
bool beats_challenge(double seconds, double challenge);

// The record as a challenge, all but its venue. There must be one.
Challenge lap_targets_challenge(const LapTargets *targets, Profile *profile);

// For the player's last lap. Saves it if it is a record, and returns whether it is.
bool lap_targets_submit_lap(LapTargets *targets, Profile *profile, const Contest *contest,
                            double seconds);
