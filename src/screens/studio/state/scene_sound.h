// What a scene sounds like as it plays, in the studio and in a video.
#pragma once

#include "screens/studio/state/scene_document.h"

// Engines and tyres. `first` is the car that is always heard, and `rate` the speed of playing.
void scene_sound_add_cars(const SceneDocument *document, double time, double rate, int first,
                          Soundscape *sound);

// Those after one time, and up to another.
void scene_sound_add_impacts(const SceneDocument *document, double from, double to,
                             Soundscape *sound);
