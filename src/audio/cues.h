// Starts the sounds that are made once. None is ever cut short, which would click.
#pragma once

#include "audio/device.h"

#define CUE_SOURCES 8   // for impacts, and as many for the interface
#define IMPACT_GRADES 4 // of violence
#define IMPACT_TAKES 3  // of each grade

typedef struct {
    Buffer chimes[CUE_KIND_COUNT], impacts[IMPACT_GRADES][IMPACT_TAKES];
    Source chime_sources[CUE_SOURCES], impact_sources[CUE_SOURCES];
    double mask; // the gain under which an impact is lost in the last one
    int take;    // the last impact's
    Random random;
} Cues;

Cues cues_new(void);
void cues_step(Cues *cues, const Soundscape *soundscape);
bool cues_are_sounding(const Cues *cues);
