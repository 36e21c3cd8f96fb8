#include "core/pose_track.h"

#include <assert.h>

#include "core/list.h"

void pose_track_add(PoseTrack *track, double time, Pose pose)
{
    assert(!track->poses || time >= arrlast(track->poses).time);
    if (track->poses && time == arrlast(track->poses).time)
        arrlast(track->poses).pose = pose;
    else
        arrput(track->poses, ((TimedPose){time, pose}));
}

Pose pose_track_at(const PoseTrack *track, double time)
{
    assert(track->poses);
    const TimedPose *before = track->poses, *after = &arrlast(track->poses);
    if (time <= before->time)
        return before->pose;
    if (time >= after->time)
        return after->pose;
    while (after - before > 1) {
        const TimedPose *middle = before + (after - before) / 2;
        if (middle->time <= time)
            before = middle;
        else
            after = middle;
    }
    return pose_lerp(before->pose, after->pose,
                     (time - before->time) / (after->time - before->time));
}

double pose_track_duration(const PoseTrack *track)
{
    return track->poses ? arrlast(track->poses).time : 0;
}

PoseTrack pose_track_copy(const PoseTrack *track)
{
    PoseTrack copy = {0};
    list_each (each, track->poses)
        arrput(copy.poses, *each);
    return copy;
}

void pose_track_free(PoseTrack *track)
{
    arrfree(track->poses);
}
