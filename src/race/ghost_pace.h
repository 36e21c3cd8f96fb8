// When a ghost reached each part of its lap, which gives a live difference to it.
#pragma once

#include "core/pose_track.h"
#include "road/course.h"

// `(GhostPace){0}` is that of no ghost, and safe to free.
typedef struct {
    double *times;  // a list: seconds into the lap, at each point of the course and at the finish
    double spacing; // metres between them
} GhostPace;

// For one lap of a closed course. The ghost may be empty.
GhostPace ghost_pace_new(const Course *course, const PoseTrack *ghost);
void ghost_pace_free(GhostPace *pace);

// Seconds by which a car is behind the ghost, so many metres and seconds into a lap; negative if it
// is ahead. There must be a ghost.
double ghost_pace_gap(const GhostPace *pace, double distance, double seconds);
