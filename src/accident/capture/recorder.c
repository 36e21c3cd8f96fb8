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

static const struct {
    double speed;  // m/s of closing
    double flight; // seconds
    double lead;   // seconds before one that are kept with it
    double recent; // seconds for which it is the one to show
} HIGHLIGHT = {.speed = 11, .flight = 0.9, .lead = 2.5, .recent = 20};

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
    clip_free(&recorder->shown);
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
                            .width = car->width,
                            .has_sign = car->has_sign,
                            .is_parked = car->is_parked,
                            .is_police = car->is_police};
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
                        .car = *car,
                        .impact = trace->impact,
                        .indicator = indicator,
                        .touched = trace->touched};
    sample.car.landing = trace->landing;
    arrput(trace->samples, sample);
    *trace = (CarTrace){trace->car, trace->samples};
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

// Replaces a clip with the live one's traces, from a time on.
static void copy_traces(const Recorder *recorder, double from, Clip *copy)
{
    clip_free(copy);
    list_each (trace, recorder->live.traces) {
        CarTrace kept = {.car = trace->car};
        list_each (sample, trace->samples)
            if (sample->time >= from)
                arrput(kept.samples, *sample);
        list_shrink(kept.samples);
        if (kept.samples)
            arrput(copy->traces, kept);
    }
}

static void keep_crash(Recorder *recorder)
{
    if (!recorder->live.crash.happened)
        return;
    copy_traces(recorder, recorder->live.crash.time - RECORDER_CRASH_LEAD - 1, &recorder->kept);
    recorder->kept.crash = recorder->live.crash;
    recorder->live.crash = (RecordedCrash){0};
}

static void keep_highlight(Recorder *recorder)
{
    Highlight highlight = recorder->live.highlight;
    if (highlight.kind == HIGHLIGHT_NONE)
        return;
    copy_traces(recorder, highlight.begin - HIGHLIGHT.lead, &recorder->shown);
    recorder->shown.highlight = highlight;
    recorder->live.highlight = (Highlight){0};
}

// A crash is not replaced by its own aftermath.
static void watch_for_highlight(Recorder *recorder, double time, const ObservedCar *player,
                                Impact impact)
{
    Highlight *highlight = &recorder->live.highlight;
    if (!player->before->airborne || recorder->ticks == 1)
        recorder->take_off = time;
    bool crashes =
        !impact.is_soft && impact.closing_speed > fmax(HIGHLIGHT.speed, highlight->speed);
    bool lands = !player->now->airborne && time - recorder->take_off > HIGHLIGHT.flight &&
                 highlight->kind != HIGHLIGHT_CRASH;
    if (crashes)
        *highlight = (Highlight){HIGHLIGHT_CRASH, time, time, impact.closing_speed};
    else if (lands)
        *highlight = (Highlight){HIGHLIGHT_JUMP, recorder->take_off, time};
    recorder->since_highlight = crashes || lands ? 0 : recorder->since_highlight + 1;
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
        if (!is_due && !crashes && !car->touched && car->now->landing == 0)
            continue;
        CarTrace *trace = trace_of(live, car);
        if (crashes || !trace->samples)
            add_sample(trace, time - TICK, car->before, car->indicator);
        trace->car.colour = car->colour;
        trace->touched |= car->touched;
        impact_keep_harder(&trace->impact, car->impact);
        trace->landing = fmax(trace->landing, car->now->landing);
        if (is_due)
            add_sample(trace, time, car->now, car->indicator);
    }
    watch_for_highlight(recorder, time, cars, impact);
    if (time - live->highlight.end > CRASH.aftermath)
        keep_highlight(recorder);
    if (time - live->crash.time > CRASH.aftermath)
        keep_crash(recorder);
    if (recorder->ticks % PRUNE_TICKS == 0)
        prune(live, time - RECORDER_SECONDS);
}

void recorder_cut(Recorder *recorder)
{
    keep_crash(recorder);
    keep_highlight(recorder);
    clip_free(&recorder->live);
    recorder->ticks = 0;
}

const Clip *recorder_clip(const Recorder *recorder)
{
    return recorder->kept.crash.happened && !recorder->live.crash.happened ? &recorder->kept
                                                                           : &recorder->live;
}

const Clip *recorder_highlight_clip(const Recorder *recorder)
{
    bool is_kept = recorder->live.highlight.kind == HIGHLIGHT_NONE && recorder->shown.traces &&
                   (double)recorder->since_highlight * TICK < HIGHLIGHT.recent;
    return is_kept ? &recorder->shown : &recorder->live;
}

bool car_trace_at(const CarTrace *trace, double time, Car *car, const CarSample **next)
{
    if (arrlen(trace->samples) < 2 || time < trace->samples->time ||
        time > arrlast(trace->samples).time)
        return false;
    const CarSample *after = trace->samples + 1;
    while (after->time < time)
        after++;
    *car = car_lerp(&after[-1].car, &after->car,
                    (time - after[-1].time) / (after->time - after[-1].time));
    *next = after;
    return true;
}
