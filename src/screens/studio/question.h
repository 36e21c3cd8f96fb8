// For teaching: a pause before the crash, which asks what happens next.
#pragma once

#include "screens/studio/state/playhead.h"

// Pauses the playhead if its last tick, from `before`, passed the moment to ask.
void question_pause_if_due(Playhead *playhead, const SceneDocument *document, double before);

bool question_is_due(const Playhead *playhead, const SceneDocument *document);

// At the foot of an area, in place of the caption.
void question_paint(const Painter *painter, ScreenRect area, const SceneDocument *document);
