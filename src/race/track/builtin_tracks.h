// The tracks that come with the game, from levels/tracks.
#pragma once

#include "race/track/track.h"

typedef struct {
    const char *name, *blurb;
} BuiltinTrack;

extern const BuiltinTrack BUILTIN_TRACKS[]; // the first is the default
extern const int BUILTIN_TRACK_COUNT;

// False, with the track unchanged, if there is none of that name.
bool builtin_track_load(const char *name, Track *track);
