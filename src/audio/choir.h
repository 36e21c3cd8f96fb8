// Shares a few voices among any number of cars.
#pragma once

#include "audio/voice.h"

#define CHOIR_HEARD 4                  // cars at once
#define CHOIR_VOICES (CHOIR_HEARD + 2) // the others are for cars that are fading out

typedef struct {
    Voice voices[CHOIR_VOICES];
} Choir;

Choir choir_new(void);
void choir_step(Choir *choir, const Soundscape *soundscape);
bool choir_is_sounding(const Choir *choir);
