#include "app/runtime/frame_history.h"

#include <assert.h>
#include <glib.h>
#include <stdlib.h>

#include "core/list.h"

#define SPAN_MS 3000
#define REFRESH_MS 250

// By the nearest-rank method. Sorts the values.
static double percentile(double *values, size_t count, size_t percent)
{
    qsort(values, count, sizeof *values, compare_doubles);
    return values[(count * percent + 99) / 100 - 1];
}

FrameStats frame_stats_of(const FrameSample *samples, size_t count, const char *renderer)
{
    assert(count > 0);
    g_autofree double *ms = g_new(double, count);
    g_autofree double *triangles = g_new(double, count);
    g_autofree double *draw_calls = g_new(double, count);
    for (size_t i = 0; i < count; i++) {
        ms[i] = samples[i].ms;
        triangles[i] = samples[i].triangles;
        draw_calls[i] = samples[i].draw_calls;
    }
    return (FrameStats){
        .median_ms = percentile(ms, count, 50),
        .p99_ms = percentile(ms, count, 99),
        .triangles = (int)percentile(triangles, count, 50),
        .draw_calls = (int)percentile(draw_calls, count, 50),
        .renderer = renderer,
    };
}

static void forget_old_samples(FrameHistory *history)
{
    size_t first = arrlenu(history->samples);
    double kept_ms = 0;
    while (first > 0 && kept_ms < SPAN_MS)
        kept_ms += history->samples[--first].ms;
    arrdeln(history->samples, 0, first);
}

void frame_history_add(FrameHistory *history, FrameSample sample, FrameStats *stats)
{
    arrput(history->samples, sample);
    history->unreported_ms += sample.ms;
    if (history->unreported_ms < REFRESH_MS)
        return;
    history->unreported_ms = 0;
    forget_old_samples(history);
    *stats = frame_stats_of(history->samples, arrlenu(history->samples), stats->renderer);
}

void frame_history_free(FrameHistory *history)
{
    arrfree(history->samples);
}
