#include "screens/studio/meeting.h"

#include "core/list.h"

#define SAMPLES 256
#define METRES_PER_SECOND_APART 0.1 // how much wider a miss is worth a second less of shifting

typedef struct {
    double start, step; // seconds
    Vec2 points[SAMPLES + 1];
} Trace;

static Trace trace_of(const Scene *scene, const Playback *playback, int car)
{
    const Keyframe *keyframes = scene->cars[car].keyframes;
    Trace trace = {keyframes[0].time, (arrlast(keyframes).time - keyframes[0].time) / SAMPLES};
    for (int i = 0; i <= SAMPLES; i++)
        trace.points[i] =
            motion_at(playback_motion(playback, car), trace.start + i * trace.step).pose.position;
    return trace;
}

// Improves on a meeting and its cost, if the traces come within `reach` metres.
static void compare(const Trace *own, const Trace *theirs, int other, double reach, Meeting *best,
                    double *least)
{
    for (int i = 0; i <= SAMPLES; i++) {
        for (int k = 0; k < SAMPLES; k++) {
            Vec2 from = theirs->points[k], to = theirs->points[k + 1];
            double along = segment_nearest(from, to, own->points[i]);
            double gap = vec2_distance(vec2_lerp(from, to, along), own->points[i]);
            Meeting meeting = {other, own->start + i * own->step,
                               theirs->start + (k + along) * theirs->step};
            double cost = gap + METRES_PER_SECOND_APART * fabs(meeting.time - meeting.other_time);
            if (gap < reach && cost < *least) {
                *least = cost;
                *best = meeting;
            }
        }
    }
}

Meeting meeting_find(const Scene *scene, const Playback *playback, int car)
{
    Meeting best = {SCENE_NONE};
    double least = INFINITY;
    Trace own = trace_of(scene, playback, car);
    for (int other = 0; other < arrlen(scene->cars); other++) {
        if (other == car || arrlen(scene->cars[other].keyframes) < 2)
            continue;
        Trace theirs = trace_of(scene, playback, other);
        double reach = (scene->cars[car].width + scene->cars[other].width) / 2;
        compare(&own, &theirs, other, reach, &best, &least);
    }
    return best;
}
