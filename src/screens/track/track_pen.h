// Drawing the track's road freehand, with the mouse or the pad's pointer.
#pragma once

#include "screens/track/track_edit.h"

void track_pen_toggle(TrackEditor *editor, Ui *ui);

// In place of `track_canvas_handles`, while the pen is in hand. A stroke that makes a track
// replaces the road, and puts the pen down.
void track_pen_draw(TrackEditor *editor, Ui *ui, ScreenRect area);
