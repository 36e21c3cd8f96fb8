#include "race/ghost_pace.h"

// Metres, beyond how far the ghost has moved, in which it is sought.
#define REACH 10.0

GhostPace ghost_pace_new(const Course *course, const PoseTrack *ghost)
{
    GhostPace pace = {.spacing = course->spacing};
    if (!ghost->poses)
        return pace;
    TimedPose before = {.pose = course_pose(course, 0, 0)};
    double from = 0;
    list_each (sample, ghost->poses) {
        Vec2 position = sample->pose.position;
        double moved = fmin(vec2_distance(position, before.pose.position), course->length / 4);
        double to = course_follow(course, position, from, moved + REACH).distance;
        while (arrlen(pace.times) < arrlen(course->points)) {
            double next = (double)arrlen(pace.times) * pace.spacing;
            if (next >= to)
                break;
            arrput(pace.times, lerp(before.time, sample->time, (next - from) / (to - from)));
        }
        before = *sample;
        from = to;
    }
    while (arrlen(pace.times) <= arrlen(course->points))
        arrput(pace.times, before.time);
    return pace;
}

void ghost_pace_free(GhostPace *pace)
{
    arrfree(pace->times);
}

double ghost_pace_gap(const GhostPace *pace, double distance, double seconds)
{
    ptrdiff_t last = arrlen(pace->times) - 1;
    double place = clamp(distance / pace->spacing, 0, (double)last);
    ptrdiff_t point = MIN((ptrdiff_t)place, last - 1);
    return seconds - lerp(pace->times[point], pace->times[point + 1], place - (double)point);
}
