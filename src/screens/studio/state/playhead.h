// The studio's clock: which moment of the scene is shown, and whether it is playing.
#pragma once

#include "screens/studio/state/scene_document.h"

typedef struct {
    double time; // seconds into the scene
    double rate; // 1 is real time
    bool playing, looping;
} Playhead;

void playhead_pause_at(Playhead *playhead, double time);

// Plays or pauses. Playing from the end starts again.
void playhead_toggle(Playhead *playhead, const SceneDocument *document);

// Advances one tick if it is playing, and adds the sound of each impact that it passes.
void playhead_tick(Playhead *playhead, const SceneDocument *document, Soundscape *sound);

// The time to draw. `blend` runs from 0 at the previous tick to 1 at the latest.
double playhead_blended_time(const Playhead *playhead, double blend);
