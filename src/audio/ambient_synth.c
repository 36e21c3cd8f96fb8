#include "audio/ambient_synth.h"

#include <glib.h>

#include "core/scalar.h"

// ---- Loops

static void add_noise(Wave loop, double hertz, double q_factor, double level, Random *random)
{
    Wave noise = wave_noise((double)loop.count / WAVE_RATE, hertz, q_factor, random);
    for (int i = 0; i < loop.count; i++)
        loop.samples[i] += level * noise.samples[i];
    wave_free(noise);
}

// Rises from 0 and falls back to it, as `share` runs from 0 to 1.
static double hump(double share)
{
    return 0.5 - 0.5 * cos(TAU * share);
}

// Two waves, which swell slowly, break, and hiss as they drain away.
static Wave surf_wave(Random *random)
{
    static const struct {
        double hertz, level;
        double delay; // of its peak, as a share of a wave
    } BANDS[] = {{.hertz = 160, .level = 0.8},
                 {.hertz = 620, .level = 1, .delay = 0.05},
                 {.hertz = 2400, .level = 0.45, .delay = 0.16}};
    const double seconds = 11, calm = 0.22;
    Wave surf = wave_new(seconds);
    for (size_t band = 0; band < G_N_ELEMENTS(BANDS); band++) {
        Wave noise = wave_noise(seconds, BANDS[band].hertz, 0.6, random);
        for (int i = 0; i < surf.count; i++) {
            double waves = fmod(2.0 * i / surf.count + 2 - BANDS[band].delay, 2);
            double phase = waves - floor(waves), size = waves < 1 ? 1 : 0.7;
            double swell = smoothstep(0, 0.3, phase) * smoothstep(1, 0.25, phase);
            surf.samples[i] +=
                BANDS[band].level * lerp(calm, 1, size * swell * swell) * noise.samples[i];
        }
        wave_free(noise);
    }
    return surf;
}

// A steady rush with a moan in it. The gusts come from how it is played.
static Wave wind_wave(Random *random)
{
    Wave wind = wave_new(2);
    add_noise(wind, 170, 0.7, 0.8, random);
    add_noise(wind, 460, 0.8, 1, random);
    add_noise(wind, 690, 9, 0.4, random);
    add_noise(wind, 1500, 0.7, 0.25, random);
    return wind;
}

// The hiss of far drops, and the ticks of near ones.
static Wave rain_wave(Random *random)
{
    const int drops = 420;
    Wave rain = wave_new(1.5);
    add_noise(rain, 600, 0.6, 0.55, random);
    add_noise(rain, 2000, 0.7, 1, random);
    for (int drop = 0; drop < drops; drop++) {
        int start = random_int(random, 0, rain.count - 1);
        double hertz = 950 * exp2(random_real(random, 0, 2.4));
        double level = 4.5 * pow(random_real(random, 0.3, 1), 2), decay = 3.5 / hertz;
        for (int i = 0; i < 7 * decay * WAVE_RATE; i++) {
            double time = (double)i / WAVE_RATE;
            rain.samples[(start + i) % rain.count] +=
                level * exp(-time / decay) * sin(TAU * hertz * time);
        }
    }
    return rain;
}

// Adds a vowel to a loop: a buzz that slides in pitch, through the two resonances of a mouth.
static void add_syllable(Wave loop, int start, int count, double hertz, Random *random)
{
    static const double VOWELS[][2] = {{760, 1250}, {540, 1850}, {340, 2250},
                                       {560, 920},  {380, 1000}, {620, 1550}}; // hertz
    const double q_factor = 5;
    const double *vowel = VOWELS[random_int(random, 0, G_N_ELEMENTS(VOWELS) - 1)];
    double level = random_real(random, 0.4, 1), slide = random_real(random, -0.22, 0.18);
    double tunings[2] = {2 * sin(M_PI * vowel[0] / WAVE_RATE),
                         2 * sin(M_PI * vowel[1] / WAVE_RATE)};
    double phase = 0, lows[2] = {0}, bands[2] = {0};
    for (int i = 0; i < count; i++) {
        double share = (double)i / count;
        phase += hertz * (1 + slide * share) / WAVE_RATE;
        double buzz = phase - floor(phase) - 0.5;
        for (int k = 0; k < 2; k++) {
            lows[k] += tunings[k] * bands[k];
            bands[k] += tunings[k] * (buzz - lows[k] - bands[k] / q_factor);
        }
        loop.samples[(start + i) % loop.count] += level * hump(share) * (lows[0] + 0.6 * lows[1]);
    }
}

// Many small voices, none of which can be made out.
static Wave crowd_wave(Random *random)
{
    const int talkers = 22;
    Wave crowd = wave_new(3.5);
    for (int talker = 0; talker < talkers; talker++) {
        double hertz = 135 * exp2(1.3 * talker / talkers);
        int first = random_int(random, 0, crowd.count - 1);
        for (int at = 0; at < crowd.count;) {
            int count = (int)(random_real(random, 0.12, 0.3) * WAVE_RATE);
            double pitch = hertz * random_real(random, 0.9, 1.15);
            if (random_chance(random, 75))
                add_syllable(crowd, first + at, count, pitch, random);
            at += count;
        }
    }
    wave_normalise(crowd);
    add_noise(crowd, 520, 0.8, 0.35, random); // their echo
    return crowd;
}

// Each chirps in bursts of a few strokes of its wings.
static Wave crickets_wave(G_GNUC_UNUSED Random *random)
{
    static const struct {
        int hertz, chirps, strokes; // the first two are whole, so that they fit a loop of a second
        double delay, level;
    } CRICKETS[] = {{.hertz = 4300, .chirps = 2, .strokes = 4, .level = 1},
                    {.hertz = 4720, .chirps = 3, .strokes = 3, .delay = 0.4, .level = 0.5},
                    {.hertz = 3850, .chirps = 1, .strokes = 22, .delay = 0.7, .level = 0.22}};
    const double stroke = 0.03; // seconds
    Wave wave = wave_new(1);
    for (size_t k = 0; k < G_N_ELEMENTS(CRICKETS); k++) {
        for (int i = 0; i < wave.count; i++) {
            double time = (double)i / WAVE_RATE;
            double strokes = fmod(time * CRICKETS[k].chirps + CRICKETS[k].delay, 1) /
                             CRICKETS[k].chirps / stroke;
            if (strokes < CRICKETS[k].strokes)
                wave.samples[i] +=
                    CRICKETS[k].level * hump(strokes) * sin(TAU * CRICKETS[k].hertz * time);
        }
    }
    return wave;
}

// ---- One-shots

#define MAX_WHISTLES 3

// A note, or a run of them. Its pitch is a curve through three values.
typedef struct {
    int repeats;
    double seconds; // of each
    double hertz[3];
    double step; // octaves from each repeat to the next
} Whistle;

// clang-format off
static const Whistle SONGS[AMBIENT_VARIANTS][MAX_WHISTLES] = {
    {{.repeats = 2, .seconds = 0.13, .hertz = {1900, 2500, 2350}, .step = 0.2},  // a fluting phrase
     {.repeats = 1, .seconds = 0.2, .hertz = {3000, 2300, 2600}}},
    {{.repeats = 7, .seconds = 0.06, .hertz = {4900, 4100, 3500}, .step = -0.05}, // a falling trill
     {.repeats = 1, .seconds = 0.14, .hertz = {2700, 4300, 3000}}},
    {{.repeats = 1, .seconds = 0.1, .hertz = {4700, 4800, 4600}},                // high, then low
     {.repeats = 2, .seconds = 0.15, .hertz = {3500, 3300, 3250}}},
    {{.repeats = 3, .seconds = 0.11, .hertz = {2800, 4200, 3300}, .step = 0.03}}, // cheeps
};
// clang-format on

static const Whistle GULL[MAX_WHISTLES] = {
    {.repeats = 1, .seconds = 0.42, .hertz = {900, 1130, 720}}};

// `harmonics` has a strength for each. `rasp` is the depth of a flutter in its loudness.
static Wave whistle_wave(const Whistle *notes, const double harmonics[4], double rasp)
{
    const double flutter = 70; // hertz
    int total = 0, at = 0;
    for (int n = 0; n < MAX_WHISTLES; n++)
        total += notes[n].repeats * (int)(notes[n].seconds * WAVE_RATE);
    Wave wave = wave_new((double)total / WAVE_RATE);
    for (const Whistle *note = notes; note < notes + MAX_WHISTLES; note++) {
        int count = (int)(note->seconds * WAVE_RATE);
        for (int repeat = 0; repeat < note->repeats; repeat++) {
            double phase = 0, pitch = exp2(note->step * repeat);
            for (int i = 0; i < count; i++, at++) {
                double share = (double)i / count, rise = smoothstep(0, 0.35, share);
                phase += TAU * pitch / WAVE_RATE *
                         lerp(lerp(note->hertz[0], note->hertz[1], rise), note->hertz[2],
                              smoothstep(0.35, 1, share));
                double level = smoothstep(0, 0.15, share) * smoothstep(0.9, 0.5, share) *
                               (1 + rasp * sin(TAU * flutter * i / WAVE_RATE));
                for (int k = 0; k < 4; k++)
                    wave.samples[at] += level * harmonics[k] * sin((k + 1) * phase);
            }
        }
    }
    return wave;
}

// One stroke. Each partial is a close pair, whose beating is the bell's warble.
static Wave bell_wave(Random *random)
{
    static const struct {
        double ratio, level, decay; // the last is seconds to fall by 63%
    } PARTIALS[] = {{0.5, 0.4, 1.3}, {1, 0.55, 0.7},  {1.19, 0.6, 0.6},  {1.5, 0.15, 0.4},
                    {2, 1, 0.45},    {3, 0.45, 0.22}, {4.1, 0.25, 0.12}, {5.4, 0.1, 0.06}};
    const double hertz = 587, seconds = 2.2;
    Wave bell = wave_new(seconds);
    for (size_t k = 0; k < G_N_ELEMENTS(PARTIALS); k++) {
        double beat = random_real(random, 1, 3);
        for (int i = 0; i < bell.count; i++) {
            double time = (double)i / WAVE_RATE;
            bell.samples[i] += PARTIALS[k].level * exp(-time / PARTIALS[k].decay) *
                               smoothstep(0, 0.004, time) * smoothstep(seconds, seconds / 2, time) *
                               (1 - 0.35 * hump(beat * time)) *
                               sin(TAU * hertz * PARTIALS[k].ratio * time);
        }
    }
    return bell;
}

int ambient_variants(AmbientKind kind)
{
    return kind == AMBIENT_BIRDSONG ? AMBIENT_VARIANTS : 1;
}

Wave synth_ambient(AmbientKind kind, int variant)
{
    static Wave (*const MAKERS[AMBIENT_KIND_COUNT])(Random *) = {
        [AMBIENT_SURF] = surf_wave,         [AMBIENT_WIND] = wind_wave,
        [AMBIENT_RAIN] = rain_wave,         [AMBIENT_CROWD] = crowd_wave,
        [AMBIENT_CRICKETS] = crickets_wave, [AMBIENT_BELLS] = bell_wave};
    if (kind == AMBIENT_BIRDSONG)
        return whistle_wave(SONGS[variant], (double[]){1, 0.06, 0, 0}, 0.1);
    if (kind == AMBIENT_GULLS)
        return whistle_wave(GULL, (double[]){0.45, 1, 0.7, 0.25}, 0.3);
    return MAKERS[kind](&(Random){kind});
}
