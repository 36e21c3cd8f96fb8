// Frame times, summed up.
#pragma once

#include "screens/shell/shell.h"

typedef struct {
    double ms;
    int triangles, draw_calls;
} FrameSample;

// The medians and the 99th percentile of at least one sample.
FrameFigures figures_of(const FrameSample *samples, size_t count, const char *renderer);

// Keeps the last few seconds of frames. Starts at zero.
typedef struct {
    FrameSample *samples; // a list, oldest first
    double unreported_ms;
} Meter;

// Refreshes the figures a few times a second, which is as fast as anyone can read them.
void meter_add(Meter *meter, FrameSample sample, FrameFigures *figures);
void meter_free(Meter *meter);
