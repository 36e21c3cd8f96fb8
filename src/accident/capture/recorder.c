#include "accident/capture/recorder.h"

#include "core/list.h"

#define SAMPLE_TICKS 6
#define PRUNE_TICKS TICKS_PER_SECOND

static const struct {
    double min_speed;      // m/s of closing, below which a touch is no crash
    double clear_time;     // seconds without contact that must come before one
    double hard_speed;     // m/s of closing at which it is a crash even without them
    double replace_factor; // times the speed of a crash in progress, for a hit to replace it
    double aftermath;      // seconds
} CRASH = {
    .min_speed = 2.5, .clear_time = 0.5, .hard_speed = 6, .replace_factor = 2, .aftermath = 2.5};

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

static CarTrace *trace_of(Clip *clip, const ObservedCar *car)
{
    list_each (trace, clip->traces)
        if (trace->car.id == car->id)
            return trace;
    CarIdentity identity = {.id = car->id,
                            .body = car->body,
                            .colour = car->colour,
                            .length = car->length,
                            .width = car->width};
    arrput(clip->traces, ((CarTrace){.car = identity}));
    return &arrlast(clip->traces);
}

static void add_sample(CarTrace *trace, double time, const Car *car, Indicator indicator)
{
    double gap = trace->samples ? time - arrlast(trace->samples).time : TICK;
    if (gap < TICK / 2)
        return;
    if (gap > 2 * SAMPLE_TICKS * TICK) // it has been out of range
        list_clear(trace->samples);
    CarSample sample = {.time = time,
                        .pose = car->pose,
                        .y = car->y - car->air_gap,
                        .velocity = car->velocity,
                        .yaw_rate = car->yaw_rate,
                        .indicator = indicator,
                        .touched = trace->touched};
    arrput(trace->samples, sample);
    trace->touched = false;
}

static void prune(Clip *clip, double before)
{
    for (size_t i = arrlenu(clip->traces); i-- > 0;) {
        CarTrace *trace = &clip->traces[i];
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
    recorder->live.crash = (RecordedCrash){0};
    list_each (trace, recorder->live.traces) {
        CarTrace copy = {.car = trace->car};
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
        recorder->last_touch = time;
    bool was_clear = time - recorder->last_touch > CRASH.clear_time;
    double threshold = live->crash.happened ? CRASH.replace_factor * live->crash.speed
                       : was_clear          ? CRASH.min_speed
                                            : CRASH.hard_speed;
    bool crashes = impact.closing_speed > threshold;
    recorder->since_crash = crashes ? 0 : recorder->since_crash + 1;
    if (crashes)
        live->crash = (RecordedCrash){.happened = true,
                                      .time = time - TICK,
                                      .other = other,
                                      .point = impact.point,
                                      .speed = impact.closing_speed};
    if (impact.hit)
        recorder->last_touch = time;

    bool is_due = recorder->ticks++ % SAMPLE_TICKS == 0;
    for (const ObservedCar *car = cars; car < cars + count; car++) {
        if (!is_due && !crashes && !car->touched)
            continue;
        CarTrace *trace = trace_of(live, car);
        if (crashes || !trace->samples)
            add_sample(trace, time - TICK, car->before, car->indicator);
        trace->touched |= car->touched;
        if (is_due)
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
