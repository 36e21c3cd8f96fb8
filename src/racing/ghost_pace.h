// When a ghost reached each part of the course, which gives a live gap to it.
#pragma once

#include "racing/contest_state.h"

// `(GhostPace){0}` is that of no ghost, and safe to free.
typedef struct {
    double *times;  // a list of seconds on the ghost's clock, from the start line to the finish
    double spacing; // metres between them
} GhostPace;

// For a ghost such as the contest records. It is that of no ghost if this one is empty, or if the
// checkpoints count in any order, since two cars' distances then mean nothing to each other.
GhostPace ghost_pace_new(const Contest *contest, const PoseTrack *ghost);
void ghost_pace_free(GhostPace *pace);

// Seconds by which the player is behind the ghost; negative if ahead. NaN if there is no ghost, or
// the player is not between the start line and the finish.
double ghost_pace_gap(const GhostPace *pace, const Contest *contest);
