// A recorded movement: poses in order of time.
#pragma once

#include "core/geometry.h"

typedef struct {
    double time; // seconds
    Pose pose;
    double height; // metres
} TimedPose;

// `(PoseTrack){0}` is empty, and safe to free.
typedef struct {
    TimedPose *poses; // a list
} PoseTrack;

// Time must not run backwards. A pose at the same time as the last replaces it.
void pose_track_add(PoseTrack *track, TimedPose sample);

// Blends the poses on either side, and holds still beyond the ends. The track must not be empty.
TimedPose pose_track_at(const PoseTrack *track, double time);

// The time of the last pose, or 0 if there is none.
double pose_track_duration(const PoseTrack *track);

// Whether it has any poses, and has not ended by a time.
static inline bool pose_track_is_playing(const PoseTrack *track, double time)
{
    return track->poses && time < pose_track_duration(track);
}

PoseTrack pose_track_copy(const PoseTrack *track);

// Leaves the track empty.
void pose_track_free(PoseTrack *track);
