#include "audio/strikes.h"

#include <assert.h>
#include <glib.h>

#define MOST_NOTES 4

static const double ATTACK = 0.004; // seconds
static const double LIFE = 6;       // decay times for which a strike lasts

typedef struct {
    double start; // seconds
    double hertz;
    double decay;     // seconds to fall by 63%
    double level;     // against the sound's other strikes
    double sharpness; // of a burst of noise; 0 for a note
} Strike;

// Hertz. Every cue is in C major, so that any two agree.
enum { E4 = 330, G4 = 392, C5 = 523, E5 = 659, G5 = 784, C6 = 1047 };

static const Strike CUES[CUE_KIND_COUNT][MOST_NOTES] = {
    [CUE_COUNT] = {{0, C5, 0.09, 1}},
    [CUE_GO] = {{0, C6, 0.18, 1}, {0, G5, 0.18, 0.5}, {0, C5, 0.18, 0.5}},
    [CUE_TICK] = {{0, G5, 0.014, 1}},
    [CUE_CONFIRM] = {{0, G5, 0.035, 0.8}, {0.06, C6, 0.055, 1}},
    [CUE_REFUSE] = {{0, G4, 0.04, 1}, {0.1, E4, 0.065, 1}},
    [CUE_SUCCESS] = {{0, C5, 0.09, 0.8},
                     {0.09, E5, 0.09, 0.8},
                     {0.18, G5, 0.1, 0.9},
                     {0.27, C6, 0.17, 1}},
    [CUE_SHUTTER] = {{0, 2200, 0.007, 1, 1.5},
                     {0, 500, 0.01, 0.5, 2},
                     {0.07, 1500, 0.011, 0.9, 1.5},
                     {0.07, 350, 0.014, 0.5, 2}},
};

// A note's harmonics, like a marimba's: the higher die sooner.
static const double HARMONICS[] = {1, 0.22, 0.05, 0.07};

// The parts of an impact, at its gentlest and at its most violent.
static const struct {
    int count;
    double scatter; // seconds over which they start
    double spread;  // octaves either way
    Strike gentle, violent;
} IMPACT[] = {
    {1, 0, 0.1, {0, 120, 0.035, 1}, {0, 72, 0.09, 1}},                       // thud
    {1, 0, 0.2, {0, 260, 0.025, 0.4, 1}, {0, 380, 0.07, 0.55, 0.8}},         // body
    {3, 0.04, 0.5, {0, 700, 0.01, 0.03, 1}, {0, 1300, 0.045, 0.2, 1}},       // crunch
    {4, 0.02, 0.9, {0, 420, 0.03, 0.02, 14}, {0, 640, 0.09, 0.12, 14}},      // panels
    {7, 0.35, 0.5, {0.05, 2000, 0.01, 0, 16}, {0.08, 2600, 0.02, 0.04, 16}}, // debris
};

// Rises smoothly from nothing, and is brought back to nothing at the end of its life.
static double envelope(double time, double decay)
{
    return smoothstep(0, ATTACK, time) * exp(-time / decay) *
           smoothstep(LIFE * decay, (LIFE - 1) * decay, time);
}

static Wave note_wave(Strike note)
{
    Wave wave = wave_new(LIFE * note.decay);
    for (int i = 0; i < wave.count; i++) {
        double time = (double)i / WAVE_RATE, fading = exp(-time / note.decay), strength = 1;
        for (int k = 0; k < (int)G_N_ELEMENTS(HARMONICS); k++) {
            wave.samples[i] += HARMONICS[k] * strength * sin(TAU * (k + 1) * note.hertz * time);
            strength *= sqrt(fading);
        }
    }
    return wave;
}

// Lengthens the sound if it must.
static void add_strike(Wave *sound, Strike strike, Random *random)
{
    Wave part = strike.sharpness > 0
                    ? wave_noise(LIFE * strike.decay, strike.hertz, strike.sharpness, random)
                    : note_wave(strike);
    int start = (int)(strike.start * WAVE_RATE);
    if (start + part.count > sound->count) {
        Wave longer = wave_new((double)(start + part.count) / WAVE_RATE);
        for (int i = 0; i < sound->count; i++)
            longer.samples[i] = sound->samples[i];
        wave_free(*sound);
        *sound = longer;
    }
    for (int i = 0; i < part.count; i++)
        sound->samples[start + i] +=
            strike.level * envelope((double)i / WAVE_RATE, strike.decay) * part.samples[i];
    wave_free(part);
}

Wave strike_cue(CueKind kind)
{
    assert(kind != CUE_IMPACT);
    Random random = {kind};
    Wave sound = wave_new(ATTACK);
    for (int i = 0; i < MOST_NOTES && CUES[kind][i].level > 0; i++)
        add_strike(&sound, CUES[kind][i], &random);
    return sound;
}

static Strike strike_lerp(Strike from, Strike to, double t)
{
    return (Strike){lerp(from.start, to.start, t), lerp(from.hertz, to.hertz, t),
                    lerp(from.decay, to.decay, t), lerp(from.level, to.level, t),
                    lerp(from.sharpness, to.sharpness, t)};
}

Wave strike_impact(double violence, Random *random)
{
    Wave sound = wave_new(ATTACK);
    for (size_t i = 0; i < G_N_ELEMENTS(IMPACT); i++) {
        for (int k = 0; k < IMPACT[i].count; k++) {
            Strike strike = strike_lerp(IMPACT[i].gentle, IMPACT[i].violent, violence);
            strike.start += random_real(random, 0, IMPACT[i].scatter * violence);
            strike.hertz *= exp2(random_real(random, -IMPACT[i].spread, IMPACT[i].spread));
            add_strike(&sound, strike, random);
        }
    }
    return sound;
}
