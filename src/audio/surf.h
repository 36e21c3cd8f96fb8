// The sound of the sea, which is heard near a shore.
#pragma once

#include "audio/device.h"

// `(Surf){0}` is silent. Its loop is made on first need, since most worlds have no sea.
typedef struct {
    SoundSource source;
    SoundBuffer buffer;
    bool made, playing;
    Vec2 heard; // the soundscape's, smoothed
} Surf;

void surf_step(Surf *surf, const Soundscape *soundscape);
