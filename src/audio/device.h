// OpenAL's device, buffers and sources. Closing the device frees all that was made on it.
// Each thread has a device of its own.
#pragma once

#include "audio/spatial.h"
#include "audio/wave.h"

typedef unsigned SoundBuffer, SoundSource;

// Stops the sound libraries writing to the terminal, unless the user has asked for their logs.
void device_silence_logs(void);

// False if there is none. It may take seconds.
bool device_open(void);

// False for good once it is unplugged or its sound server stops.
bool device_is_connected(void);

void device_open_loopback(int rate);
void device_render(float *samples, int frames);
void device_set_gain(double gain);
void device_close(void);

// Each uploads the wave, scaled to a peak of 1, and frees it.
SoundBuffer buffer_one_shot(Wave wave);
SoundBuffer buffer_looped(Wave wave);

SoundSource source_new(bool looping);
void source_set(SoundSource source, Spatial spatial, double gain, double pitch);
void source_start(SoundSource source, SoundBuffer buffer);
void source_stop(SoundSource source);
bool source_is_playing(SoundSource source);
