#include "core/pose_track.h"

#include <assert.h>

#include "core/list.h"

void pose_track_add(PoseTrack *track, TimedPose sample)
{
    assert(!track->poses || sample.time >= arrlast(track->poses).time);
    if (track->poses && sample.time == arrlast(track->poses).time)
        arrlast(track->poses) = sample;
    else
        arrput(track->poses, sample);
}

TimedPose pose_track_at(const PoseTrack *track, double time)
{
    assert(track->poses);
    const TimedPose *before = track->poses, *after = &arrlast(track->poses);
    if (time <= before->time)
        return *before;
    if (time >= after->time)
        return *after;
    while (after - before > 1) {
        const TimedPose *middle = before + (after - before) / 2;
        if (middle->time <= time)
            before = middle;
        else
            after = middle;
    }
    double t = (time - before->time) / (after->time - before->time);
    return (TimedPose){time, pose_lerp(before->pose, after->pose, t),
                       lerp(before->height, after->height, t)};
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
