#include "audio/wave.h"

#include <glib.h>

#include "core/scalar.h"

Wave wave_new(double seconds)
{
    int count = (int)lround(seconds * WAVE_RATE);
    return (Wave){.samples = g_new0(float, count), .count = count};
}

void wave_free(Wave wave)
{
    g_free(wave.samples);
}

// A state-variable filter. The first lap only warms it up, so that the second leaves no seam.
static void band_pass(Wave wave, double hertz, double q_factor)
{
    double tuning = 2 * sin(M_PI * hertz / WAVE_RATE), damping = 1 / q_factor;
    double low = 0, band = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < wave.count; i++) {
            low += tuning * band;
            band += tuning * (wave.samples[i] - low - damping * band);
            if (pass > 0)
                wave.samples[i] = band;
        }
    }
}

Wave wave_noise(double seconds, double hertz, double q_factor, Random *random)
{
    Wave wave = wave_new(seconds);
    for (int i = 0; i < wave.count; i++)
        wave.samples[i] = random_real(random, -1, 1);
    // One pass would leave a hiss far above the band.
    band_pass(wave, hertz, q_factor);
    band_pass(wave, hertz, q_factor);
    wave_normalise(wave);
    return wave;
}

void wave_normalise(Wave wave)
{
    double energy = 0;
    for (int i = 0; i < wave.count; i++)
        energy += wave.samples[i] * wave.samples[i];
    double scale = sqrt(wave.count / energy);
    for (int i = 0; i < wave.count; i++)
        wave.samples[i] *= scale;
}

double wave_peak(Wave wave)
{
    float peak = 0;
    for (int i = 0; i < wave.count; i++)
        peak = MAX(peak, fabsf(wave.samples[i]));
    return peak;
}
