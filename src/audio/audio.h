// Plays a soundscape. A thread has one loopback open at a time, which may be beside a device.
#pragma once

#include "core/soundscape.h"

#define AUDIO_RATE 48000 // frames a second, of `audio_render`

typedef struct Audio Audio;

// Returns at once and never fails: with no device it plays nothing and prints nothing, and it
// keeps looking for one, as it does after losing one.
// It sets environment variables, so call it before other threads start.
Audio *audio_open(void);

// Fades out first, which takes a fifth of a second if anything is sounding.
void audio_close(Audio *audio);

// Call once a frame. Copies what it needs, and starts each cue once. The first car is treated as
// the player's, and keeps its voice however many are nearer. Cars fade out if the calls stop.
void audio_play(Audio *audio, const Soundscape *soundscape);

// Plays to no device: time passes only in `audio_render`.
Audio *audio_open_loopback(void);

// The next frames of a loopback, each a left and a right sample from -1 to 1.
void audio_render(Audio *audio, float *samples, int frames);
