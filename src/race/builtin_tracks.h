// The tracks that come with the game, from levels/tracks.
#pragma once

#include "race/track.h"

typedef struct {
    const char *name, *blurb;
} BuiltinTrack;

extern const BuiltinTrack BUILTIN_TRACKS[]; // the first is the default
extern const int BUILTIN_TRACK_COUNT;

// False, and no change, if there is none of that name.
bool builtin_track(const char *name, Track *track);
