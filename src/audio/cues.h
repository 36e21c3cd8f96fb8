// Plays one-shot sounds. None is ever cut short, which would click.
#pragma once

#include "audio/device.h"

#define CUE_SOURCES 8     // for impacts, and as many for the interface
#define IMPACT_LEVELS 4   // levels of severity
#define IMPACT_VARIANTS 3 // variations of each level

typedef struct {
    SoundBuffer chimes[CUE_KIND_COUNT], impacts[IMPACT_LEVELS][IMPACT_VARIANTS];
    SoundSource chime_sources[CUE_SOURCES], impact_sources[CUE_SOURCES];
    double mask;      // a quieter impact than this gain is masked by the last one, and skipped
    int variant;      // the last impact's
    double yelp_wait; // seconds until another may start
    Random random;
} CuePlayer;

CuePlayer cue_player_new(void);
void cue_player_step(CuePlayer *cues, const Soundscape *soundscape);
bool cue_player_is_sounding(const CuePlayer *cues);
