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
    Soundscape scape;
    double frame; // seconds between calls of `audio_play`
    float *take;  // a list: the last recording, left and right in turn
} Studio;

static inline Studio studio_open(void)
{
    return (Studio){audio_open_loopback(), {.listener_height = 3, .volume = 1}, 1.0 / 60};
}

static inline void studio_close(Studio *studio)
{
    audio_close(studio->audio);
    arrfree(studio->scape.cars);
    arrfree(studio->scape.cues);
    arrfree(studio->take);
}

static inline void add_car(Studio *studio, Vec2 position, double speed, double throttle)
{
    CarSound car = {(int)arrlen(studio->scape.cars), position, .speed = speed,
                    .throttle = throttle};
    arrput(studio->scape.cars, car);
}

static inline void add_cue(Studio *studio, CueKind kind, double force)
{
    arrput(studio->scape.cues, ((Cue){kind, CHASED, force}));
}

static inline void record_more(Studio *studio, double seconds)
{
    int frames = (int)lround(studio->frame * AUDIO_RATE), samples = 2 * frames;
    for (long i = 0; i < lround(seconds / studio->frame); i++) {
        audio_play(studio->audio, &studio->scape);
        list_clear(studio->scape.cues);
        audio_render(studio->audio, arraddnptr(studio->take, samples), frames);
    }
}

static inline void record(Studio *studio, double seconds)
{
    list_clear(studio->take);
    record_more(studio, seconds);
}

// Half a second, once the last change has died away.
static inline void record_settled(Studio *studio)
{
    record(studio, 0.75);
    record(studio, 0.5);
}

static inline double peak(const Studio *studio)
{
    double most = 0;
    list_each (sample, studio->take) {
        assert_true(isfinite(*sample));
        most = fmax(most, fabsf(*sample));
    }
    return most;
}

// Root mean square.
static inline double side_level(const Studio *studio, int side)
{
    double energy = 0;
    for (int i = side; i < arrlen(studio->take); i += 2)
        energy += studio->take[i] * studio->take[i];
    return sqrt(2 * energy / arrlen(studio->take));
}

static inline double level(const Studio *studio)
{
    return hypot(side_level(studio, LEFT), side_level(studio, RIGHT));
}

// Hertz: that of the sine wave which is as steep for its level.
static inline double brightness(const Studio *studio)
{
    double energy = 0;
    for (int i = 2; i < arrlen(studio->take); i++)
        energy += pow(studio->take[i] - studio->take[i - 2], 2);
    return sqrt(2 * energy / arrlen(studio->take)) / level(studio) * AUDIO_RATE / TAU;
}

// Hertz: the strongest frequency in the range of an engine's firing, by Goertzel's filter.
static inline double pitch(const Studio *studio)
{
    double best = 0, most = 0;
    for (int hertz = 40; hertz < 260; hertz++) {
        double tuning = 2 * cos(TAU * hertz / AUDIO_RATE), last = 0, before = 0;
        for (int i = 0; i < arrlen(studio->take); i += 2) {
            double next = studio->take[i] + tuning * last - before;
            before = last;
            last = next;
        }
        double power = last * last + before * before - tuning * last * before;
        best = power > most ? hertz : best;
        most = fmax(most, power);
    }
    return best;
}

// The largest second difference. A click scores its height; a smooth wave next to nothing.
static inline double sharpest_corner(const Studio *studio)
{
    const float *take = studio->take;
    double most = 0;
    for (int i = 4; i < arrlen(studio->take); i++)
        most = fmax(most, fabsf(take[i] - 2 * take[i - 2] + take[i - 4]));
    return most;
}
