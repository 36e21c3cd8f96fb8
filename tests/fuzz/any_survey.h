// For the formats whose points are fitted with a track.
#pragma once

#include "any_track.h"
#include "core/text.h"
#include "race/survey.h"

#define LONG_CIRCUIT 1500.0 // metres
#define LONG_ONES_PER_FIT 64

// NULL if they are not text.
static inline char *decode(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    return text_decode(input, NULL);
}

// Fitting takes time in step with length, so a few long circuits would use up a whole run.
static inline bool is_passed_over(const Survey *survey)
{
    double length = survey_open_length(survey->points) + survey_gap(survey->points);
    g_assert_cmpfloat(length, <=, TRACK_MAX_LENGTH);
    return length > LONG_CIRCUIT && (int)length % LONG_ONES_PER_FIT != 0;
}
