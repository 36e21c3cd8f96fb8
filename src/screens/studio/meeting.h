// Where one car's path runs into another's, whenever each of them gets there.
#pragma once

#include "accident/playback.h"

typedef struct {
    int other; // or SCENE_NONE, if no moving car's path comes near enough to touch
    double time, other_time;
} Meeting;

// Of several, the one that needs the least change of timing.
Meeting meeting_find(const Scene *scene, const Playback *playback, int car);
