#include "audio/synth.h"

#include <assert.h>
#include <glib.h>

#include "core/scalar.h"

// ---- Loops

#define SECONDS 2 // of every loop, so that any whole number of hertz fits it
#define CYCLE_POINTS 2048
#define MAX_PARTS 3

// Random amplitude modulation, without which a machine sounds like a buzzer.
typedef struct {
    double depth; // nepers, root mean square
    double hertz;
} Tremolo;

typedef struct {
    double level; // root mean square, relative to the loop's other parts
    int hertz;
    int first, last; // harmonics
    double rolloff;  // harmonic n has a strength of 1 / n^rolloff
    double firing;   // strength of every fourth harmonic: the beat of four cylinders
    double between;  // strength of the others
    double vibrato;  // random pitch variation as a fraction, at the tremolo's rate
    Tremolo tremolo;
    double wail; // the fraction by which its pitch rises and falls, once in the loop
} Tone;

typedef struct {
    double level;
    double hertz, q_factor;
    Tremolo tremolo;
} Noise;

enum { CRANK = LOOP_ENGINE_HERTZ / 4 }; // engine cycles a second

// Hum and growl share no harmonic, so they cannot cancel, whichever starts first.
// clang-format off
static const struct {
    Tone tones[MAX_PARTS];
    Noise noises[MAX_PARTS];
} RECIPES[LOOP_COUNT] = {
    [LOOP_HUM] = {
        .tones = {
            {.level = 1, .hertz = CRANK, .first = 2, .last = 13, .rolloff = 0.9,
             .firing = 1, .between = 0.17, .vibrato = 0.004,
             .tremolo = {.depth = 0.07, .hertz = 17}},
        },
        .noises = {
            {.level = 0.13, .hertz = 330, .q_factor = 0.8, .tremolo = {.depth = 0.2, .hertz = 30}},
        },
    },
    [LOOP_GROWL] = {
        .tones = {
            {.level = 1, .hertz = CRANK, .first = 14, .last = 56, .rolloff = 2.2,
             .firing = 1, .between = 0.3, .vibrato = 0.005,
             .tremolo = {.depth = 0.16, .hertz = 35}},
        },
        .noises = {
            {.level = 0.3, .hertz = 800, .q_factor = 1,
             .tremolo = {.depth = 0.4, .hertz = LOOP_ENGINE_HERTZ}},
        },
    },
    [LOOP_BURBLE] = {
        .tones = {
            {.level = 1, .hertz = CRANK, .first = 5, .last = 27, .rolloff = 1.1,
             .firing = 0, .between = 1, .vibrato = 0.015,
             .tremolo = {.depth = 0.4, .hertz = 18}},
        },
        .noises = {
            {.level = 0.35, .hertz = 420, .q_factor = 1.2, .tremolo = {.depth = 0.5, .hertz = 24}},
        },
    },
    [LOOP_BOOST] = {
        .tones = {
            {.level = 0.12, .hertz = 1400, .first = 1, .last = 1, .rolloff = 0,
             .firing = 1, .between = 1, .vibrato = 0.004,
             .tremolo = {.depth = 0.2, .hertz = 6}},
        },
        .noises = {
            {.level = 1, .hertz = 900, .q_factor = 0.9, .tremolo = {.depth = 0.08, .hertz = 7}},
            {.level = 0.6, .hertz = 220, .q_factor = 0.8, .tremolo = {.depth = 0.2, .hertz = 22}},
        },
    },
    [LOOP_SQUEAL] = {
        .tones = {
            {.level = 1, .hertz = 840, .first = 1, .last = 3, .rolloff = 2.2,
             .firing = 1, .between = 1, .vibrato = 0.016,
             .tremolo = {.depth = 0.25, .hertz = 19}},
            {.level = 0.5, .hertz = 1090, .first = 1, .last = 2, .rolloff = 2.5,
             .firing = 1, .between = 1, .vibrato = 0.02,
             .tremolo = {.depth = 0.35, .hertz = 13}},
        },
        .noises = {
            {.level = 0.55, .hertz = 950, .q_factor = 2.5, .tremolo = {.depth = 0.2, .hertz = 40}},
        },
    },
    [LOOP_RUMBLE] = {
        .noises = {
            {.level = 1, .hertz = 85, .q_factor = 1, .tremolo = {.depth = 0.3, .hertz = 11}},
            {.level = 0.5, .hertz = 240, .q_factor = 1, .tremolo = {.depth = 0.4, .hertz = 17}},
            {.level = 0.1, .hertz = 1300, .q_factor = 0.9, .tremolo = {.depth = 0.55, .hertz = 45}},
        },
    },
    [LOOP_SCRAPE] = {
        .noises = {
            {.level = 1, .hertz = 520, .q_factor = 1, .tremolo = {.depth = 0.4, .hertz = 55}},
            {.level = 0.55, .hertz = 1370, .q_factor = 9, .tremolo = {.depth = 0.35, .hertz = 14}},
            {.level = 0.3, .hertz = 2230, .q_factor = 7, .tremolo = {.depth = 0.4, .hertz = 31}},
        },
    },
    [LOOP_WIND] = {
        .noises = {
            {.level = 1, .hertz = 480, .q_factor = 0.6, .tremolo = {.depth = 0.22, .hertz = 2}},
            {.level = 0.5, .hertz = 130, .q_factor = 0.8, .tremolo = {.depth = 0.35, .hertz = 9}},
            {.level = 0.22, .hertz = 1500, .q_factor = 1.6, .tremolo = {.depth = 0.3, .hertz = 3}},
        },
    },
    [LOOP_HORN] = {
        .tones = {
            {.level = 1, .hertz = 400, .first = 1, .last = 7, .rolloff = 1.3,
             .firing = 0.8, .between = 1, .vibrato = 0.001,
             .tremolo = {.depth = 0.02, .hertz = 9}},
            {.level = 0.9, .hertz = 503, .first = 1, .last = 6, .rolloff = 1.3,
             .firing = 0.8, .between = 1, .vibrato = 0.001,
             .tremolo = {.depth = 0.02, .hertz = 7}},
        },
    },
    [LOOP_SIREN] = {
        .tones = {
            {.level = 1, .hertz = 880, .first = 1, .last = 3, .rolloff = 1.8, .between = 1,
             .tremolo = {.depth = 0.02, .hertz = 6}, .wail = 0.3},
        },
    },
};

// How each engine departs from those recipes.
static const struct {
    double between; // multiplies the harmonics that are not of its firing, which make it lumpy
    double rolloff; // added, so that less is brighter
    double noise, noise_hertz; // multiply its rasp or clatter
    Tone whine;                // of a turbocharger or a gearbox, under load
} TIMBRES[ENGINE_KIND_COUNT] = {
    [ENGINE_FOUR] = {.between = 1, .noise = 1, .noise_hertz = 1},
    [ENGINE_V8] = {.between = 3.2, .rolloff = 0.1, .noise = 1.3, .noise_hertz = 0.7},
    [ENGINE_TURBO] = {.between = 1.7, .rolloff = -0.35, .noise = 1.6, .noise_hertz = 1.1,
                      .whine = {.level = 0.16, .hertz = 1310, .first = 1, .last = 1, .between = 1,
                                .vibrato = 0.004, .tremolo = {.depth = 0.1, .hertz = 6}}},
    [ENGINE_DIESEL] = {.between = 0.7, .rolloff = -0.15, .noise = 3, .noise_hertz = 2},
    [ENGINE_BUS] = {.between = 0.5, .rolloff = -0.3, .noise = 1.8, .noise_hertz = 1.4,
                    .whine = {.level = 0.3, .hertz = 1010, .first = 1, .last = 2, .rolloff = 2,
                              .between = 1, .vibrato = 0.002, .tremolo = {.depth = 0.1, .hertz = 5}}},
    [ENGINE_LORRY] = {.between = 1.1, .rolloff = -0.2, .noise = 2.6, .noise_hertz = 1.7,
                      .whine = {.level = 0.14, .hertz = 2650, .first = 1, .last = 1, .between = 1,
                                .vibrato = 0.003, .tremolo = {.depth = 0.15, .hertz = 4}}},
    // It is played far below the pitch of its loops, so they are bright and its beats are distinct.
    [ENGINE_TRACTOR] = {.between = 2.6, .rolloff = -0.55, .noise = 3.6, .noise_hertz = 2.6},
};
// clang-format on

// Adds a part to a loop, and frees the part.
static void mix(Wave loop, Wave part, double level, Tremolo tremolo, Random *random)
{
    Wave swell = wave_noise(SECONDS, tremolo.hertz, 1, random);
    for (int i = 0; i < part.count; i++)
        part.samples[i] *= expf(tremolo.depth * clamp(swell.samples[i], -2, 2));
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
        double strength =
            (harmonic % 4 ? tone->between : tone->firing) / pow(harmonic, tone->rolloff);
        double phase = random_real(random, 0, TAU);
        for (int i = 0; i <= CYCLE_POINTS; i++)
            cycle[i] += strength * sin(phase + TAU * harmonic * i / CYCLE_POINTS);
    }

    // The noise modulates the phase, and is overwritten with the tone.
    Wave wave = wave_noise(SECONDS, tone->tremolo.hertz, 1, random);
    double stray = tone->vibrato * tone->hertz / (TAU * tone->tremolo.hertz); // cycles
    double sweep = tone->wail * tone->hertz * SECONDS / TAU;                  // likewise
    for (int i = 0; i < wave.count; i++) {
        double cycles = (double)tone->hertz * i / WAVE_RATE + stray * wave.samples[i];
        if (sweep > 0)
            cycles += sweep * sin(TAU * i / wave.count);
        double point = (cycles - floor(cycles)) * CYCLE_POINTS;
        int before = (int)fmin(point, CYCLE_POINTS - 1);
        wave.samples[i] = lerp(cycle[before], cycle[before + 1], point - before);
    }
    return wave;
}

Wave synth_loop(CarLoop loop, EngineKind engine)
{
    Random random = {loop};
    Wave wave = wave_new(SECONDS);
    for (int i = 0; i < MAX_PARTS; i++) {
        Tone tone = RECIPES[loop].tones[i];
        Noise noise = RECIPES[loop].noises[i];
        if (loop <= LOOP_BURBLE) {
            tone.between *= TIMBRES[engine].between;
            tone.rolloff += TIMBRES[engine].rolloff;
            noise.level *= TIMBRES[engine].noise;
            noise.hertz *= TIMBRES[engine].noise_hertz;
        }
        if (loop == LOOP_GROWL && i == MAX_PARTS - 1)
            tone = TIMBRES[engine].whine;
        if (tone.level > 0)
            mix(wave, tone_wave(&tone, &random), tone.level, tone.tremolo, &random);
        if (noise.level > 0)
            mix(wave, wave_noise(SECONDS, noise.hertz, noise.q_factor, &random), noise.level,
                noise.tremolo, &random);
    }
    return wave;
}

// ---- One-shots

#define MAX_NOTES 4

static const double ATTACK = 0.004;  // seconds
static const double NOTE_LENGTH = 6; // decay times

// A decaying tone, or a burst of noise.
typedef struct {
    double start; // seconds
    double hertz;
    double decay;    // seconds to fall by 63%
    double level;    // relative to the sound's other notes
    double q_factor; // Q of a burst of noise; 0 for a tone
    double glide;    // octaves a second by which a tone rises
} Note;

// Hertz. Every cue is in C major, so that any two are in harmony.
enum { E4 = 330, G4 = 392, C5 = 523, E5 = 659, G5 = 784, C6 = 1047 };

static const Note CUES[CUE_KIND_COUNT][MAX_NOTES] = {
    [CUE_COUNTDOWN] = {{.hertz = C5, .decay = 0.09, .level = 1}},
    [CUE_GO] = {{.hertz = C6, .decay = 0.18, .level = 1},
                {.hertz = G5, .decay = 0.18, .level = 0.5},
                {.hertz = C5, .decay = 0.18, .level = 0.5}},
    [CUE_TICK] = {{.hertz = G5, .decay = 0.014, .level = 1}},
    [CUE_CONFIRM] = {{.hertz = G5, .decay = 0.035, .level = 0.8},
                     {.start = 0.06, .hertz = C6, .decay = 0.055, .level = 1}},
    [CUE_REFUSE] = {{.hertz = G4, .decay = 0.04, .level = 1},
                    {.start = 0.1, .hertz = E4, .decay = 0.065, .level = 1}},
    [CUE_SUCCESS] = {{.hertz = C5, .decay = 0.09, .level = 0.8},
                     {.start = 0.09, .hertz = E5, .decay = 0.09, .level = 0.8},
                     {.start = 0.18, .hertz = G5, .decay = 0.1, .level = 0.9},
                     {.start = 0.27, .hertz = C6, .decay = 0.17, .level = 1}},
    // A crunch, and a chime that runs up out of it.
    [CUE_CARROT] = {{.hertz = 1700, .decay = 0.025, .level = 0.7, .q_factor = 0.9},
                    {.start = 0.04, .hertz = C6, .decay = 0.09, .level = 0.8},
                    {.start = 0.11, .hertz = 2 * G5, .decay = 0.12, .level = 0.9},
                    {.start = 0.18, .hertz = 2 * C6, .decay = 0.15, .level = 1}},
    [CUE_SHUTTER] = {{.hertz = 2200, .decay = 0.007, .level = 1, .q_factor = 1.5},
                     {.hertz = 500, .decay = 0.01, .level = 0.5, .q_factor = 2},
                     {.start = 0.07, .hertz = 1500, .decay = 0.011, .level = 0.9, .q_factor = 1.5},
                     {.start = 0.07, .hertz = 350, .decay = 0.014, .level = 0.5, .q_factor = 2}},
    // The front axle and then the rear, with the clunk of the springs and a scrape of the floor.
    [CUE_LANDING] = {{.hertz = 68, .decay = 0.085, .level = 1},
                     {.start = 0.055, .hertz = 58, .decay = 0.1, .level = 0.8},
                     {.hertz = 240, .decay = 0.04, .level = 0.5, .q_factor = 1},
                     {.start = 0.03, .hertz = 1500, .decay = 0.05, .level = 0.09, .q_factor = 3}},
    // The crack of a post, its ring, and its clatter on the road.
    [CUE_SMASH] = {{.hertz = 1100, .decay = 0.025, .level = 1, .q_factor = 0.8},
                   {.hertz = 310, .decay = 0.14, .level = 0.55},
                   {.start = 0.01, .hertz = 870, .decay = 0.12, .level = 0.4, .q_factor = 25},
                   {.start = 0.3, .hertz = 2400, .decay = 0.05, .level = 0.16, .q_factor = 12}},
    [CUE_SQUEAK] = {{.hertz = 150, .decay = 0.06, .level = 0.8, .glide = 1.2},
                    {.start = 0.02, .hertz = 950, .decay = 0.06, .level = 1, .glide = 4},
                    {.start = 0.2, .hertz = 1700, .decay = 0.06, .level = 0.7, .glide = -2.5}},
    [CUE_BANK] = {{.hertz = E5, .decay = 0.04, .level = 0.7},
                  {.start = 0.05, .hertz = G5, .decay = 0.04, .level = 0.8},
                  {.start = 0.1, .hertz = 2 * E5, .decay = 0.11, .level = 1}},
    // A cry that leaps up, and falls away.
    [CUE_YELP] = {{.hertz = 620, .decay = 0.035, .level = 0.8, .glide = 9},
                  {.start = 0.06, .hertz = 1180, .decay = 0.05, .level = 1, .glide = -2.2},
                  {.hertz = 1900, .decay = 0.02, .level = 0.08, .q_factor = 2}},
    // The slap, the plunge, the wash and the falling spray.
    [CUE_SPLASH] = {{.hertz = 900, .decay = 0.05, .level = 1, .q_factor = 0.7},
                    {.start = 0.02, .hertz = 170, .decay = 0.11, .level = 0.9, .q_factor = 2},
                    {.start = 0.05, .hertz = 1400, .decay = 0.2, .level = 0.55, .q_factor = 0.6},
                    {.start = 0.22, .hertz = 3600, .decay = 0.18, .level = 0.2, .q_factor = 0.9}},
};

// A note's harmonics, like a marimba's: the higher die sooner.
static const double HARMONICS[] = {1, 0.22, 0.05, 0.07};

// The parts of an impact, at its gentlest and at its most severe.
static const struct {
    int count;
    double scatter; // seconds over which they start
    double spread;  // octaves either way
    Note gentle, severe;
} IMPACT[] = {
    // Thud
    {.count = 1,
     .scatter = 0,
     .spread = 0.1,
     .gentle = {.hertz = 120, .decay = 0.035, .level = 1},
     .severe = {.hertz = 72, .decay = 0.09, .level = 1}},
    // Body
    {.count = 1,
     .scatter = 0,
     .spread = 0.2,
     .gentle = {.hertz = 260, .decay = 0.025, .level = 0.4, .q_factor = 1},
     .severe = {.hertz = 380, .decay = 0.07, .level = 0.55, .q_factor = 0.8}},
    // Crunch
    {.count = 3,
     .scatter = 0.04,
     .spread = 0.5,
     .gentle = {.hertz = 700, .decay = 0.01, .level = 0.03, .q_factor = 1},
     .severe = {.hertz = 1300, .decay = 0.045, .level = 0.2, .q_factor = 1}},
    // Panels
    {.count = 4,
     .scatter = 0.02,
     .spread = 0.9,
     .gentle = {.hertz = 420, .decay = 0.03, .level = 0.02, .q_factor = 14},
     .severe = {.hertz = 640, .decay = 0.09, .level = 0.12, .q_factor = 14}},
    // Debris
    {.count = 7,
     .scatter = 0.35,
     .spread = 0.5,
     .gentle = {.start = 0.05, .hertz = 2000, .decay = 0.01, .level = 0, .q_factor = 16},
     .severe = {.start = 0.08, .hertz = 2600, .decay = 0.02, .level = 0.04, .q_factor = 16}},
};

// A smooth attack and an exponential decay, faded to zero at the note's end.
static double envelope(double time, double decay)
{
    return smoothstep(0, ATTACK, time) * exp(-time / decay) *
           smoothstep(NOTE_LENGTH * decay, (NOTE_LENGTH - 1) * decay, time);
}

static Wave chime_wave(Note note)
{
    Wave wave = wave_new(NOTE_LENGTH * note.decay);
    for (int i = 0; i < wave.count; i++) {
        double time = (double)i / WAVE_RATE, fading = exp(-time / note.decay), strength = 1;
        double cycles =
            note.hertz *
            (note.glide ? expm1(M_LN2 * note.glide * time) / (M_LN2 * note.glide) : time);
        for (int k = 0; k < (int)G_N_ELEMENTS(HARMONICS); k++) {
            wave.samples[i] += HARMONICS[k] * strength * sin(TAU * (k + 1) * cycles);
            strength *= sqrt(fading);
        }
    }
    return wave;
}

// Lengthens the sound if necessary.
static void add_note(Wave *sound, Note note, Random *random)
{
    Wave part = note.q_factor > 0
                    ? wave_noise(NOTE_LENGTH * note.decay, note.hertz, note.q_factor, random)
                    : chime_wave(note);
    int start = (int)(note.start * WAVE_RATE);
    if (start + part.count > sound->count) {
        Wave longer = wave_new((double)(start + part.count) / WAVE_RATE);
        for (int i = 0; i < sound->count; i++)
            longer.samples[i] = sound->samples[i];
        wave_free(*sound);
        *sound = longer;
    }
    for (int i = 0; i < part.count; i++)
        sound->samples[start + i] +=
            note.level * envelope((double)i / WAVE_RATE, note.decay) * part.samples[i];
    wave_free(part);
}

Wave synth_cue(CueKind kind)
{
    assert(kind != CUE_IMPACT);
    Random random = {kind};
    Wave sound = wave_new(ATTACK);
    for (int i = 0; i < MAX_NOTES && CUES[kind][i].level > 0; i++)
        add_note(&sound, CUES[kind][i], &random);
    return sound;
}

static Note note_lerp(Note from, Note to, double t)
{
    return (Note){
        .start = lerp(from.start, to.start, t),
        .hertz = lerp(from.hertz, to.hertz, t),
        .decay = lerp(from.decay, to.decay, t),
        .level = lerp(from.level, to.level, t),
        .q_factor = lerp(from.q_factor, to.q_factor, t),
    };
}

Wave synth_impact(double severity, Random *random)
{
    Wave sound = wave_new(ATTACK);
    for (size_t i = 0; i < G_N_ELEMENTS(IMPACT); i++) {
        for (int k = 0; k < IMPACT[i].count; k++) {
            Note note = note_lerp(IMPACT[i].gentle, IMPACT[i].severe, severity);
            note.start += random_real(random, 0, IMPACT[i].scatter * severity);
            note.hertz *= exp2(random_real(random, -IMPACT[i].spread, IMPACT[i].spread));
            add_note(&sound, note, random);
        }
    }
    return sound;
}
