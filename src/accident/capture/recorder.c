#include "accident/capture/recorder.h"

#include "core/list.h"

#define SAMPLE_TICKS 6
#define PRUNE_TICKS TICKS_PER_SECOND

static const struct {
    double speed;     // m/s of closing, below which it is only a nudge
    double run_up;    // seconds clear of everything that make it a crash of its own
    double plain;     // m/s at which it is one anyway
    double harder;    // times the speed of an unfolding crash, for a second hit to take its place
    double aftermath; // seconds
} CRASH = {.speed = 2.5, .run_up = 0.5, .plain = 6, .harder = 2, .aftermath = 2.5};

static void clip_free(Clip *clip)
{
    list_each (trace, clip->traces)
        arrfree(trace->samples);
    arrfree(clip->traces);
    *clip = (Clip){0};
}

void recorder_free(Recorder *recorder)
{
    clip_free(&recorder->live);
    clip_free(&recorder->kept);
}

static Trace *trace_of(Clip *clip, const ObservedCar *car)
{
    list_each (trace, clip->traces)
        if (trace->actor.id == car->id)
            return trace;
    arrput(clip->traces, ((Trace){{car->id, car->body, car->colour, car->length, car->width}}));
    return &arrlast(clip->traces);
}

static void add_sample(Trace *trace, double time, const Car *car, Indicator indicator)
{
    double gap = trace->samples ? time - arrlast(trace->samples).time : TICK;
    if (gap < TICK / 2)
        return;
    if (gap > 2 * SAMPLE_TICKS * TICK) // it has been out of range
        list_clear(trace->samples);
    arrput(trace->samples,
           ((Sample){time, car->pose, car->velocity, car->yaw_rate, indicator, trace->touched}));
    trace->touched = false;
}

static void prune(Clip *clip, double before)
{
    for (size_t i = arrlenu(clip->traces); i-- > 0;) {
        Trace *trace = &clip->traces[i];
        size_t old = 0;
        while (old < arrlenu(trace->samples) && trace->samples[old].time < before)
            old++;
        if (old == arrlenu(trace->samples)) {
            arrfree(trace->samples);
            arrdel(clip->traces, i);
        } else if (old > 0) {
            arrdeln(trace->samples, 0, old);
        }
    }
}

static void keep_crash(Recorder *recorder)
{
    if (!recorder->live.crash.happened)
        return;
    clip_free(&recorder->kept);
    recorder->kept.crash = recorder->live.crash;
    recorder->live.crash = (Crash){0};
    list_each (trace, recorder->live.traces) {
        Trace copy = {trace->actor};
        list_each (sample, trace->samples)
            arrput(copy.samples, *sample);
        arrput(recorder->kept.traces, copy);
    }
}

void recorder_tick(Recorder *recorder, double time, const ObservedCar *cars, int count,
                   Impact impact, int other)
{
    Clip *live = &recorder->live;
    if (recorder->ticks == 0)
        recorder->touched = time;
    bool is_fresh = time - recorder->touched > CRASH.run_up;
    double to_beat = live->crash.happened ? CRASH.harder * live->crash.speed
                     : is_fresh           ? CRASH.speed
                                          : CRASH.plain;
    bool crashes = impact.closing_speed > to_beat;
    recorder->since_crash = crashes ? 0 : recorder->since_crash + 1;
    if (crashes)
        live->crash = (Crash){true, time - TICK, other, impact.point, impact.closing_speed};
    if (impact.hit)
        recorder->touched = time;

    bool samples = recorder->ticks++ % SAMPLE_TICKS == 0;
    for (const ObservedCar *car = cars; car < cars + count; car++) {
        if (!samples && !crashes && !car->touched)
            continue;
        Trace *trace = trace_of(live, car);
        if (crashes || !trace->samples)
            add_sample(trace, time - TICK, car->before, car->indicator);
        trace->touched |= car->touched;
        if (samples)
            add_sample(trace, time, car->now, car->indicator);
    }
    if (time - live->crash.time > CRASH.aftermath)
        keep_crash(recorder);
    if (recorder->ticks % PRUNE_TICKS == 0)
        prune(live, time - RECORDER_SECONDS);
}

void recorder_cut(Recorder *recorder)
{
    keep_crash(recorder);
    clip_free(&recorder->live);
    recorder->ticks = 0;
}

const Clip *recorder_clip(const Recorder *recorder)
{
    return recorder->kept.crash.happened && !recorder->live.crash.happened ? &recorder->kept
                                                                           : &recorder->live;
}
