// OpenAL's device, buffers and sources. Closing the device frees all that was made on it.
#pragma once

#include "audio/hearing.h"
#include "audio/wave.h"

typedef unsigned Buffer, Source;

// Stops the sound libraries writing to the terminal, unless the user has asked for their logs.
void device_hush(void);

// False if there is none. It may take seconds.
bool device_open(void);

void device_open_loopback(int rate);
void device_render(float *samples, int frames);
void device_set_gain(double gain);
void device_close(void);

// Each frees the wave, and keeps it scaled to a peak of 1.
Buffer buffer_once(Wave wave);
Buffer buffer_looped(Wave wave);

Source source_new(bool looping);
void source_set(Source source, Hearing hearing, double gain, double pitch);
void source_start(Source source, Buffer buffer);
void source_stop(Source source);
bool source_is_playing(Source source);
