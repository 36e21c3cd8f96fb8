#include "app/runtime/auto_quality.h"

#include <glib.h>
#include <math.h>

#define SHRINKS_PER_HALVING 4 // of the width and the height
#define SMOOTH_RATE 60.0      // frames a second; quality is never given up to go faster

// How far the scene may shrink before the quality falls instead.
static const struct {
    int shrinks;
    int pixels; // along its shorter side
} SMALLEST[QUALITY_COUNT] = {
    [QUALITY_LOW] = {.shrinks = MAX_SHRINKS, .pixels = 400},
    [QUALITY_MEDIUM] = {.shrinks = 5, .pixels = 600},
    [QUALITY_HIGH] = {.shrinks = 4, .pixels = 600},
};

// A run of frames ends after `seconds`, or sooner once it has fallen `behind` by so many. Its
// slowest frames are hitches, and are left out: two, or one in `frames_per_hitch`.
static const struct {
    double seconds, behind;
    int min_frames, min_hitches, frames_per_hitch;
} RUN = {.seconds = 1, .behind = 0.15, .min_frames = 8, .min_hitches = 2, .frames_per_hitch = 25};

// Ratios of frame times.
static const struct {
    double late;       // to the goal
    double worthwhile; // after a descent, to before it
    double tolerated;  // to the best that could be had
} RATIO = {.late = 1.04, .worthwhile = 0.85, .tolerated = 1.15};

// Seconds.
static const struct {
    double after_scale, after_break;     // before frames count
    double late;                         // before a descent; longer than loading a place takes
    double trial;                        // for which a probe is undone at once if it is late
    double before_scale, before_quality; // on time, before a probe; these back off
    double forgiven;                     // on time, before a step's failures are forgotten
    double tolerance;                    // at the full rate, before it is the goal again; backs off
} WAIT = {.after_scale = 0.2,
          .after_break = 1.5,
          .late = 2.5,
          .trial = 2,
          .before_scale = 4,
          .before_quality = 40,
          .forgiven = 300,
          .tolerance = 20};

// Each failure, up to a limit, multiplies a wait.
static const struct {
    double factor;
    int limit;
} BACK_OFF = {.factor = 3, .limit = 4};

AutoQuality auto_quality_new(Quality quality)
{
    return (AutoQuality){.step.quality = quality, .settling = WAIT.after_break};
}

double auto_step_scale(AutoStep step)
{
    return exp2(-(double)step.shrinks / SHRINKS_PER_HALVING);
}

// So many shrinks multiply the number of pixels by `share`.
static double shrinks_for(double share)
{
    return -log2(share) * SHRINKS_PER_HALVING / 2;
}

static int most_shrinks(Size size, Quality quality)
{
    double scale = (double)SMALLEST[quality].pixels / MIN(size.width, size.height);
    return (int)CLAMP(shrinks_for(scale * scale), 0, SMALLEST[quality].shrinks);
}

void auto_quality_set_display(AutoQuality *tuner, Size size, double refresh_rate)
{
    double period = 1 / refresh_rate;
    if (size.width == tuner->size.width && size.height == tuner->size.height &&
        period == tuner->period)
        return;
    // A smaller picture keeps the number of pixels that could be drawn. A larger one is tried.
    double growth =
        (double)size.width * size.height / fmax(1, (double)tuner->size.width * tuner->size.height);
    int shrinks = tuner->step.shrinks - (int)fmax(0, shrinks_for(growth));
    *tuner = auto_quality_new(tuner->step.quality);
    tuner->step.shrinks = CLAMP(shrinks, 0, most_shrinks(size, tuner->step.quality));
    tuner->size = size;
    tuner->period = period;
}

// ---- Steps

static double backed_off(double wait, int failures)
{
    return wait * pow(BACK_OFF.factor, MIN(failures, BACK_OFF.limit));
}

static int *failures_of(AutoQuality *tuner, AutoStep step)
{
    return &tuner->failures[step.quality][step.shrinks];
}

static void go_to(AutoQuality *tuner, AutoStep step, AutoPhase phase)
{
    tuner->settling = step.quality == tuner->step.quality ? WAIT.after_scale : WAIT.after_break;
    tuner->late_for = tuner->on_time_for = 0;
    tuner->step = step;
    tuner->phase = phase;
}

// The frame time to hold.
static double goal(const AutoQuality *tuner)
{
    return fmax(tuner->period, tuner->tolerated);
}

// Nothing is left to give up. If that has gained nothing, the processor is what holds the game
// back.
static void end_descent(AutoQuality *tuner, double time)
{
    bool helped = time < RATIO.worthwhile * tuner->origin_time;
    tuner->tolerated = RATIO.tolerated * (helped ? time : tuner->origin_time);
    tuner->shortfalls++;
    go_to(tuner, helped ? tuner->step : tuner->origin, AUTO_STEADY);
}

static void descend(AutoQuality *tuner, double time)
{
    AutoStep step = tuner->step;
    int most = most_shrinks(tuner->size, step.quality);
    if (step.shrinks < most) {
        // Up to a period of that time may have been spent in waiting for the monitor.
        double work = fmax(time - tuner->period, goal(tuner));
        step.shrinks = MIN(most, step.shrinks + MAX(1, (int)shrinks_for(goal(tuner) / work)));
    } else if (step.quality > QUALITY_LOW && time > RATIO.late / SMOOTH_RATE) {
        *failures_of(tuner, step) = MAX(1, *failures_of(tuner, step));
        step.quality--;
    } else {
        end_descent(tuner, time);
        return;
    }
    go_to(tuner, step, AUTO_DESCENDING);
}

// Tries the next better step, if it has waited long enough.
static void probe(AutoQuality *tuner, double time)
{
    AutoStep step = tuner->step;
    double wait = step.shrinks > 0 ? WAIT.before_scale : WAIT.before_quality;
    if (step.shrinks > 0) {
        step.shrinks--;
    } else if (step.quality < QUALITY_HIGH) {
        step.quality++;
        step.shrinks = most_shrinks(tuner->size, step.quality);
    } else {
        return;
    }
    if (tuner->on_time_for < backed_off(wait, *failures_of(tuner, step)))
        return;
    tuner->origin = tuner->step;
    tuner->origin_time = time;
    go_to(tuner, step, AUTO_PROBING);
}

// ---- Judging a run of frames, which lasted `seconds` and took `time` each

// A better step must cost no frames, even where the monitor's rate is out of reach.
static void judge_probe(AutoQuality *tuner, double time, double seconds)
{
    tuner->on_time_for += seconds;
    if (time > RATIO.late * fmax(tuner->period, tuner->origin_time)) {
        ++*failures_of(tuner, tuner->step);
        go_to(tuner, tuner->origin, AUTO_STEADY);
    } else if (tuner->on_time_for >= WAIT.trial) {
        tuner->phase = AUTO_STEADY;
    }
}

static void judge_late(AutoQuality *tuner, double time, double seconds)
{
    tuner->on_time_for = 0;
    tuner->late_for += seconds;
    if (tuner->phase == AUTO_STEADY) {
        if (tuner->late_for < WAIT.late)
            return;
        ++*failures_of(tuner, tuner->step);
        tuner->origin = tuner->step;
        tuner->origin_time = time;
    }
    descend(tuner, time);
}

static void judge_on_time(AutoQuality *tuner, double time, double seconds)
{
    tuner->phase = AUTO_STEADY;
    tuner->late_for = 0;
    tuner->on_time_for += seconds;
    if (tuner->on_time_for >= WAIT.forgiven)
        *failures_of(tuner, tuner->step) = 0;
    probe(tuner, time);
}

static void judge(AutoQuality *tuner, double time, double seconds)
{
    bool at_full_rate = time <= RATIO.late * tuner->period;
    tuner->at_full_rate_for = at_full_rate ? tuner->at_full_rate_for + seconds : 0;
    if (tuner->at_full_rate_for >= backed_off(WAIT.tolerance, tuner->shortfalls))
        tuner->tolerated = 0;

    if (tuner->phase == AUTO_PROBING)
        judge_probe(tuner, time, seconds);
    else if (time > RATIO.late * goal(tuner))
        judge_late(tuner, time, seconds);
    else
        judge_on_time(tuner, time, seconds);
}

// ---- Measuring

static void run_add(FrameRun *run, double seconds)
{
    run->count++;
    run->total += seconds;
    for (int i = 0; i < MAX_TRIMMED_FRAMES; i++) {
        double displaced = fmin(seconds, run->slowest[i]);
        run->slowest[i] = fmax(seconds, run->slowest[i]);
        seconds = displaced;
    }
}

static double run_trimmed_mean(const FrameRun *run)
{
    int hitches = CLAMP(run->count / RUN.frames_per_hitch, RUN.min_hitches, MAX_TRIMMED_FRAMES);
    double total = run->total;
    for (int i = 0; i < hitches; i++)
        total -= run->slowest[i];
    return total / (run->count - hitches);
}

void auto_quality_add_frame(AutoQuality *tuner, double seconds)
{
    if (tuner->settling > 0) {
        tuner->settling -= seconds;
        return;
    }
    FrameRun *run = &tuner->run;
    run_add(run, seconds);
    bool is_behind = run->total - run->count * goal(tuner) > RUN.behind;
    if (run->count < RUN.min_frames || (run->total < RUN.seconds && !is_behind))
        return;
    double time = run_trimmed_mean(run);
    judge(tuner, time, time * run->count);
    *run = (FrameRun){0};
}

void auto_quality_skip_frame(AutoQuality *tuner)
{
    tuner->run = (FrameRun){0};
    tuner->late_for = 0;
    tuner->settling = WAIT.after_break;
}
