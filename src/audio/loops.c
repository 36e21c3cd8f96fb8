#include "audio/loops.h"

#include "core/scalar.h"

#define SECONDS 2 // of every loop, so that any whole number of hertz fits it
#define CYCLE_POINTS 2048
#define MOST_PARTS 3

// A random swelling and sinking, which is what tells a machine from a buzzer.
typedef struct {
    double depth; // nepers, root mean square
    double hertz;
} Flutter;

typedef struct {
    double level; // root mean square, against the loop's other parts
    int hertz;
    int first, last; // harmonics
    double tilt;     // the power of its number by which a harmonic weakens
    double firing;   // strength of every fourth harmonic: the beat of four cylinders
    double between;  // strength of the others
    double waver;    // share by which the pitch strays, as fast as the flutter
    Flutter flutter;
} Tone;

typedef struct {
    double level;
    double hertz, sharpness;
    Flutter flutter;
} Hiss;

enum { CRANK = LOOP_ENGINE_HERTZ / 4 };

// Hum and growl share no harmonic, so they cannot cancel, whichever starts first.
static const struct {
    Tone tones[MOST_PARTS];
    Hiss hisses[MOST_PARTS];
} RECIPES[LOOP_COUNT] = {
    [LOOP_HUM] = {{{1, CRANK, 2, 13, 0.9, 1, 0.17, 0.004, {0.07, 17}}},
                  {{0.13, 330, 0.8, {0.2, 30}}}},
    [LOOP_GROWL] = {{{1, CRANK, 14, 56, 2.2, 1, 0.3, 0.005, {0.16, 35}}},
                    {{0.3, 800, 1, {0.4, LOOP_ENGINE_HERTZ}}}},
    [LOOP_BURBLE] = {{{1, CRANK, 5, 27, 1.1, 0, 1, 0.015, {0.4, 18}}},
                     {{0.35, 420, 1.2, {0.5, 24}}}},
    [LOOP_BOOST] = {{{0.12, 1400, 1, 1, 0, 1, 1, 0.004, {0.2, 6}}},
                    {{1, 900, 0.9, {0.08, 7}}, {0.6, 220, 0.8, {0.2, 22}}}},
    [LOOP_SQUEAL] = {{{1, 840, 1, 3, 2.2, 1, 1, 0.016, {0.25, 19}},
                      {0.5, 1090, 1, 2, 2.5, 1, 1, 0.02, {0.35, 13}}},
                     {{0.55, 950, 2.5, {0.2, 40}}}},
    [LOOP_RUMBLE] = {.hisses = {{1, 85, 1, {0.3, 11}},
                                {0.5, 240, 1, {0.4, 17}},
                                {0.1, 1300, 0.9, {0.55, 45}}}},
    [LOOP_SCRAPE] = {.hisses = {{1, 520, 1, {0.4, 55}},
                                {0.55, 1370, 9, {0.35, 14}},
                                {0.3, 2230, 7, {0.4, 31}}}},
    [LOOP_HORN] = {{{1, 400, 1, 7, 1.3, 0.8, 1, 0.001, {0.02, 9}},
                    {0.9, 503, 1, 6, 1.3, 0.8, 1, 0.001, {0.02, 7}}}},
};

// Adds a part to a loop, and frees the part.
static void mix(Wave loop, Wave part, double level, Flutter flutter, Random *random)
{
    Wave swell = wave_noise(SECONDS, flutter.hertz, 1, random);
    for (int i = 0; i < part.count; i++)
        part.samples[i] *= expf(flutter.depth * clamp(swell.samples[i], -2, 2));
    wave_normalise(part);
    for (int i = 0; i < loop.count; i++)
        loop.samples[i] += level * part.samples[i];
    wave_free(swell);
    wave_free(part);
}

static Wave tone_wave(const Tone *tone, Random *random)
{
    double cycle[CYCLE_POINTS + 1] = {0};
    for (int harmonic = tone->first; harmonic <= tone->last; harmonic++) {
        double strength = (harmonic % 4 ? tone->between : tone->firing) / pow(harmonic, tone->tilt);
        double phase = random_real(random, 0, TAU);
        for (int i = 0; i <= CYCLE_POINTS; i++)
            cycle[i] += strength * sin(phase + TAU * harmonic * i / CYCLE_POINTS);
    }

    // The noise pushes the phase to and fro, and is overwritten with the tone.
    Wave wave = wave_noise(SECONDS, tone->flutter.hertz, 1, random);
    double stray = tone->waver * tone->hertz / (TAU * tone->flutter.hertz); // cycles
    for (int i = 0; i < wave.count; i++) {
        double cycles = (double)tone->hertz * i / WAVE_RATE + stray * wave.samples[i];
        double point = (cycles - floor(cycles)) * CYCLE_POINTS;
        int before = (int)fmin(point, CYCLE_POINTS - 1);
        wave.samples[i] = lerp(cycle[before], cycle[before + 1], point - before);
    }
    return wave;
}

Wave loop_synthesise(Loop loop)
{
    Random random = {loop};
    Wave wave = wave_new(SECONDS);
    for (int i = 0; i < MOST_PARTS; i++) {
        const Tone *tone = &RECIPES[loop].tones[i];
        const Hiss *hiss = &RECIPES[loop].hisses[i];
        if (tone->level > 0)
            mix(wave, tone_wave(tone, &random), tone->level, tone->flutter, &random);
        if (hiss->level > 0)
            mix(wave, wave_noise(SECONDS, hiss->hertz, hiss->sharpness, &random), hiss->level,
                hiss->flutter, &random);
    }
    return wave;
}
