// The fuzz check shared by the formats whose points are fitted with a track.
#pragma once

#include "any_track.h"

#define LONG_CIRCUIT 1500.0 // metres
#define LONG_ONES_PER_FIT 64

// Fitting takes time in proportion to length, so a few long circuits would use up a whole run.
static inline bool should_skip_fit(const ImportedLine *lap)
{
    double length = imported_loop_length(lap->points);
    g_assert_cmpfloat(length, <=, TRACK_MAX_LENGTH);
    return length > LONG_CIRCUIT && (int)length % LONG_ONES_PER_FIT != 0;
}

static inline void try_import(const char *name, const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    g_auto(ImportedLine) lap = {0};
    g_auto(Import) import = {.scale = 1};
    if (!import_lap(&lap, &import, name, input, NULL) || !should_skip_fit(&lap))
        try_track(name, data, size);
}
