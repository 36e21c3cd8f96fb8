// Recent frame times and costs, and their statistics.
#pragma once

#include "screens/shell/shell.h"

typedef struct {
    double ms;
    int triangles, draw_calls;
} FrameSample;

// The medians and the 99th percentile of at least one sample.
FrameStats frame_stats_of(const FrameSample *samples, size_t count, const char *renderer);

// Keeps the last few seconds of frames. Zero-initialise it.
typedef struct {
    FrameSample *samples; // a list, oldest first
    double unreported_ms;
} FrameHistory;

// Refreshes `stats` a few times a second, which is as fast as anyone can read them.
void frame_history_add(FrameHistory *history, FrameSample sample, FrameStats *stats);
void frame_history_free(FrameHistory *history);
