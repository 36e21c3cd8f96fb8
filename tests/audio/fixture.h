// Records a soundscape through the loopback device, and measures the recording.
#pragma once

#include <glib.h>

#include "audio/audio.h"
#include "core/list.h"
#include "testing.h"

enum { LEFT, RIGHT };

// Where the chase camera keeps the car.
static const Vec2 CHASED = {0, -7.5};

typedef struct {
    Audio *audio;
    Soundscape soundscape;
    double frame;   // seconds between calls of `audio_play`
    float *samples; // a list: the last recording, left and right in turn
} Fixture;

static inline Fixture fixture_open(void)
{
    return (Fixture){
        .audio = audio_open_loopback(),
        .soundscape = {.listener_height = 3, .volume = 1},
        .frame = 1.0 / 60,
    };
}

static inline void fixture_close(Fixture *fixture)
{
    audio_close(fixture->audio);
    arrfree(fixture->soundscape.cars);
    arrfree(fixture->soundscape.cues);
    arrfree(fixture->samples);
}

static inline void add_car(Fixture *fixture, Vec2 position, double speed, double throttle)
{
    CarSound car = {.id = (int)arrlen(fixture->soundscape.cars),
                    .position = position,
                    .speed = speed,
                    .throttle = throttle};
    arrput(fixture->soundscape.cars, car);
}

static inline void add_cue(Fixture *fixture, CueKind kind, double force)
{
    arrput(fixture->soundscape.cues, ((Cue){.kind = kind, .position = CHASED, .force = force}));
}

static inline void record_more(Fixture *fixture, double seconds)
{
    int frames = (int)lround(fixture->frame * AUDIO_RATE), samples = 2 * frames;
    for (long i = 0; i < lround(seconds / fixture->frame); i++) {
        audio_play(fixture->audio, &fixture->soundscape);
        list_clear(fixture->soundscape.cues);
        audio_render(fixture->audio, arraddnptr(fixture->samples, samples), frames);
    }
}

static inline void record(Fixture *fixture, double seconds)
{
    list_clear(fixture->samples);
    record_more(fixture, seconds);
}

// Half a second, once the last change has died away.
static inline void record_settled(Fixture *fixture)
{
    record(fixture, 0.75);
    record(fixture, 0.5);
}

static inline double peak(const Fixture *fixture)
{
    double max = 0;
    list_each (sample, fixture->samples) {
        assert_true(isfinite(*sample));
        max = fmax(max, fabsf(*sample));
    }
    return max;
}

// Root mean square.
static inline double side_level(const Fixture *fixture, int side)
{
    double energy = 0;
    for (int i = side; i < arrlen(fixture->samples); i += 2)
        energy += fixture->samples[i] * fixture->samples[i];
    return sqrt(2 * energy / arrlen(fixture->samples));
}

static inline double level(const Fixture *fixture)
{
    return hypot(side_level(fixture, LEFT), side_level(fixture, RIGHT));
}

// Hertz: the frequency of a sine wave with the same ratio of slope to level.
static inline double brightness(const Fixture *fixture)
{
    double energy = 0;
    for (int i = 2; i < arrlen(fixture->samples); i++)
        energy += pow(fixture->samples[i] - fixture->samples[i - 2], 2);
    return sqrt(2 * energy / arrlen(fixture->samples)) / level(fixture) * AUDIO_RATE / TAU;
}

// Hertz: the strongest frequency in the range of an engine's firing, by Goertzel's filter.
static inline double pitch(const Fixture *fixture)
{
    double best = 0, max = 0;
    for (int hertz = 40; hertz < 260; hertz++) {
        double tuning = 2 * cos(TAU * hertz / AUDIO_RATE), last = 0, before = 0;
        for (int i = 0; i < arrlen(fixture->samples); i += 2) {
            double next = fixture->samples[i] + tuning * last - before;
            before = last;
            last = next;
        }
        double power = last * last + before * before - tuning * last * before;
        best = power > max ? hertz : best;
        max = fmax(max, power);
    }
    return best;
}

// The largest second difference. A click scores its height; a smooth wave next to nothing.
static inline double sharpest_corner(const Fixture *fixture)
{
    const float *samples = fixture->samples;
    double max = 0;
    for (int i = 4; i < arrlen(fixture->samples); i++)
        max = fmax(max, fabsf(samples[i] - 2 * samples[i - 2] + samples[i - 4]));
    return max;
}
