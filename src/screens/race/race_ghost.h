// The ghost that a race is run against: the player's record, or a lap that a friend has sent.
#pragma once

#include "race/ghost_pace.h"
#include "racing/contest_state.h"

// `(RaceGhost){0}` is none, and safe to free.
typedef struct {
    PoseTrack lap;
    double seconds; // of that lap, or 0 if there is none
    GhostPace pace;
    bool is_challenge; // a friend's, which stays when the player sets a record
    bool is_beaten;    // that challenge, in this race
} RaceGhost;

// Replaces its lap with a copy of another.
void race_ghost_set(RaceGhost *ghost, const Course *course, const PoseTrack *lap, double seconds);
void race_ghost_free(RaceGhost *ghost);

// Where it is, so many seconds into a lap. False if there is none, or it has finished.
bool race_ghost_at(const RaceGhost *ghost, double seconds, Pose *pose);

// Seconds by which the player is behind it; negative if ahead. NaN unless both are on a lap.
double race_ghost_gap(const RaceGhost *ghost, const Contest *contest);
