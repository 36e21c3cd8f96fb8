// Mono samples, and the noise that every sound is partly made of.
#pragma once

#include "core/random.h"

#define WAVE_RATE 32000 // samples a second

typedef struct {
    float *samples;
    int count;
} Wave;

// Silence.
Wave wave_new(double seconds);

void wave_free(Wave wave);

// A band of noise, `sharpness` times narrower than its centre frequency. Its root mean square is 1,
// and its end runs on into its start.
Wave wave_noise(double seconds, double hertz, double sharpness, Random *random);

// Scales it to a root mean square of 1.
void wave_normalise(Wave wave);

double wave_peak(Wave wave);
