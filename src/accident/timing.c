#include "accident/timing.h"

#include "accident/motion/keyframes.h"
#include "accident/motion/motion_segment.h"
#include "core/list.h"

// From rest to rest a Bézier peaks at 1.5 times its mean speed, and starts with an acceleration
// of 6 times its length over the square of its duration.
#define PEAK_OVER_MEAN 1.5
#define START_FACTOR 6.0

static const struct {
    double grip;   // the share that a careful driver uses
    double step;   // the least share of a speed that is left after one round
    double margin; // by which each round overdoes it, so that the rounds end
    double crawl;  // m/s, below which it slows no more
    double ends;   // seconds at either end of a curve in which its neighbour is felt
    int rounds, samples;
} CARE = {.grip = 0.6,
          .step = 0.9,
          .margin = 0.99,
          .crawl = 0.3,
          .ends = 0.1,
          .rounds = 80,
          .samples = 16};

Keyframe *timing_draft(const SceneCar *car, Span span)
{
    Keyframe *draft = keyframes_filled(car->keyframes);
    for (int i = 0; i < arrlen(draft); i++) {
        double speed = clamp(draft[i].speed, -SCENE_MAX_SPEED, SCENE_MAX_SPEED);
        draft[i] = car->keyframes[i];
        if (i >= span.first && i <= span.last && arrlen(draft) > 1) {
            draft[i].speed = speed;
            draft[i].has_speed = true;
        }
    }
    return draft;
}

double timing_duration(const Keyframe *filled, int to, double cruise)
{
    const Keyframe *ends = &filled[to - 1];
    double now = ends[1].time - ends[0].time;
    if (keyframes_wait(&ends[0], &ends[1]))
        return now;
    if (ends[0].speed != 0 || ends[1].speed != 0)
        return fmax(stretches_duration(filled, to), TIMING_LEAST_GAP);
    double length = vec2_distance(ends[0].position, ends[1].position);
    double briskest = sqrt(START_FACTOR * length / (CARE.grip * MOTION_MAX_GRIP));
    return fmax(cruise > 0 ? PEAK_OVER_MEAN * length / cruise : now, briskest);
}

void timing_follow(Keyframe *draft, Span span, double cruise)
{
    Keyframe *filled = keyframes_filled(draft);
    double delay = 0;
    for (int to = MAX(span.first + 1, 1); to < arrlen(draft); to++) {
        if (to <= span.last)
            delay = draft[to - 1].time + timing_duration(filled, to, cruise) - filled[to].time;
        draft[to].time += delay;
    }
    arrfree(filled);
}

// A corner between two steady ways counts for both, since neither can slow for it.
static double peak_grip(const Motion *motion, const Keyframe ends[2])
{
    bool steady = ends[1].interpolation == INTERPOLATION_LINEAR ||
                  ends[1].interpolation == INTERPOLATION_TWIST;
    double inset = steady ? 0 : fmin(CARE.ends, (ends[1].time - ends[0].time) / 2);
    double peak = 0;
    for (int i = 0; i <= CARE.samples; i++) {
        double time = lerp(ends[0].time + inset, ends[1].time - inset, (double)i / CARE.samples);
        peak = fmax(peak, motion_grip_used(motion, time));
    }
    return peak;
}

// Slows the faster end of each way that asks too much, and so both ends of a bend in the end, but
// only the far end of a straight on which it brakes too hard. False if there was none.
static bool slow_a_little(Keyframe *draft)
{
    Motion *motion = motion_new(&(SceneCar){.keyframes = draft});
    bool slowed = false;
    for (int to = 1; to < arrlen(draft); to++) {
        Keyframe ends[2] = {motion_keyframe(motion, to - 1), motion_keyframe(motion, to)};
        double peak = peak_grip(motion, ends);
        double faster = fmax(fabs(ends[0].speed), fabs(ends[1].speed));
        if (peak <= CARE.grip || faster <= CARE.crawl)
            continue;
        double limit = faster * fmax(sqrt(CARE.grip / peak) * CARE.margin, CARE.step);
        for (int i = to - 1; i <= to; i++)
            draft[i].speed = clamp(draft[i].speed, -limit, limit);
        slowed = true;
    }
    motion_free(motion);
    return slowed;
}

void timing_slow_for_bends(Keyframe *draft)
{
    timing_follow(draft, WHOLE_SPAN, 0);
    for (int round = 0; round < CARE.rounds && slow_a_little(draft); round++)
        timing_follow(draft, WHOLE_SPAN, 0);
}

bool timing_keep(SceneCar *car, Keyframe *draft)
{
    bool valid = true;
    list_each (keyframe, draft)
        valid = valid && keyframe->time <= SCENE_MAX_SECONDS &&
                fabs(keyframe->speed) <= SCENE_MAX_SPEED &&
                scene_position_is_valid(keyframe->position);
    Keyframe *unwanted = valid ? car->keyframes : draft;
    if (valid)
        car->keyframes = draft;
    arrfree(unwanted);
    return valid;
}
