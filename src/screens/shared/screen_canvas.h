// For screens that show a plan of the ground, and so have a `canvas` function in their kind.
// A picture may come before any widgets have placed the canvas, and be of any size.
#pragma once

#include "screens/shell/screen.h"

// The screen's canvas as it lies in the window. It measures, but its painting goes nowhere.
Canvas flat_canvas(const Screen *screen);

// The same in a frame, to paint on.
Canvas flat_canvas_in(const Screen *screen, Frame *frame);

// From straight above. It serves as a kind's `shot`.
Shot flat_shot(Screen *screen, double blend);
