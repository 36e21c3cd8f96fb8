#include "audio/wave.h"

#include <glib.h>

#include "core/scalar.h"

Wave wave_new(double seconds)
{
    int count = (int)lround(seconds * WAVE_RATE);
    return (Wave){g_new0(float, count), count};
}

void wave_free(Wave wave)
{
    g_free(wave.samples);
}

// A state-variable filter. The first lap only warms it up, so that the second leaves no seam.
static void pass_band(Wave wave, double hertz, double sharpness)
{
    double tuning = 2 * sin(M_PI * hertz / WAVE_RATE), damping = 1 / sharpness;
    double low = 0, band = 0;
    for (int lap = 0; lap < 2; lap++) {
        for (int i = 0; i < wave.count; i++) {
            low += tuning * band;
            band += tuning * (wave.samples[i] - low - damping * band);
            if (lap > 0)
                wave.samples[i] = band;
        }
    }
}

Wave wave_noise(double seconds, double hertz, double sharpness, Random *random)
{
    Wave wave = wave_new(seconds);
    for (int i = 0; i < wave.count; i++)
        wave.samples[i] = random_real(random, -1, 1);
    // Once would leave a hiss far above the band.
    pass_band(wave, hertz, sharpness);
    pass_band(wave, hertz, sharpness);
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
