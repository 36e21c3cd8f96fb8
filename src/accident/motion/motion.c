#include "accident/motion/motion.h"

#include "accident/motion/keyframes.h"
#include "accident/motion/motion_segment.h"
#include "core/list.h"

#define GRIP_WINDOW 0.1 // seconds either side, over which a sudden change of velocity is felt

struct Motion {
    Keyframe *keyframes; // a list, filled in
    Stretch *stretches;  // a list, in order of time
};

Motion *motion_new(const SceneCar *car)
{
    Motion *motion = g_new0(Motion, 1);
    motion->keyframes = keyframes_filled(car->keyframes);
    for (int to = 1; to < arrlen(motion->keyframes); to++)
        stretches_add(&motion->stretches, motion->keyframes, to);
    return motion;
}

void motion_free(Motion *motion)
{
    if (!motion)
        return;
    arrfree(motion->keyframes);
    arrfree(motion->stretches);
    g_free(motion);
}

// There must be a path. A time beyond it gives the nearer end, at speed.
static Kinematics on_path(const Motion *motion, double time)
{
    const Stretch *found = motion->stretches;
    for (ptrdiff_t left = arrlen(motion->stretches); left > 1; left -= left / 2)
        if (found[left / 2].start <= time)
            found += left / 2;
    return stretch_at(found, time);
}

Kinematics motion_at(const Motion *motion, double time)
{
    const Keyframe *first = motion->keyframes;
    const Keyframe *last = &arrlast(motion->keyframes);
    if (time >= first->time && time < last->time)
        return on_path(motion, time);
    return (Kinematics){.pose = keyframe_pose(time < first->time ? first : last)};
}

Keyframe motion_keyframe(const Motion *motion, int keyframe)
{
    return motion->keyframes[keyframe];
}

double motion_grip_used(const Motion *motion, double time)
{
    double start = motion->keyframes[0].time;
    double end = arrlast(motion->keyframes).time;
    if (start == end || time < start || time > end)
        return 0;
    double from = fmax(time - GRIP_WINDOW, start);
    double to = fmin(time + GRIP_WINDOW, end);
    double change = vec2_distance(on_path(motion, from).velocity, on_path(motion, to).velocity);
    return change / (to - from) / MOTION_MAX_GRIP;
}
