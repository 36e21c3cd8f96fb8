// Buffers of mono samples, and band-limited noise.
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

// Band-pass noise, centred on `hertz`, with a bandwidth of `hertz / q_factor`. Its root mean square
// is 1, and it loops seamlessly.
Wave wave_noise(double seconds, double hertz, double q_factor, Random *random);

// Scales it to a root mean square of 1.
void wave_normalise(Wave wave);

double wave_peak(Wave wave);
