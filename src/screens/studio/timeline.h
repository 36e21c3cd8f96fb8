// The panel under the picture: playback controls, the time ruler, and a bar for each car.
#pragma once

#include "screens/studio/state/playhead.h"
#include "screens/studio/state/scene_document.h"
#include "screens/studio/state/selection.h"

typedef struct {
    // Borrowed.
    SceneDocument *document;
    Selection *selection;
    Playhead *playhead;

    int first_car;        // of the visible rows
    int followed_car;     // the driver that the rows were last scrolled to
    double span;          // seconds from end to end; fixed during a drag
    int dragged_keyframe; // or SCENE_NONE for the whole bar
    double drag_offset;   // seconds from the pointer to what it drags
} Timeline;

Timeline timeline_new(SceneDocument *document, Selection *selection, Playhead *playhead);

// In points. The cars' bars are hidden when presenting.
double timeline_height(const Timeline *timeline, bool presenting);

void timeline_widgets(Timeline *timeline, Ui *ui, ScreenRect area, bool presenting);
