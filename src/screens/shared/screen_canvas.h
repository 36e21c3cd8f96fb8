// The canvas of a screen that shows a 2D plan, by the `canvas` function of its kind.
// A frame can be of any size, and can be drawn before any widgets have placed the canvas.
#pragma once

#include "screens/shell/screen.h"

// Laid out for the window. Use it to measure: what it paints is discarded.
Canvas screen_canvas(const Screen *screen);

// Laid out for a frame, to paint on.
Canvas screen_canvas_in_frame(const Screen *screen, Frame *frame);

// The view from straight above, for a kind's `view_params`.
ViewParams screen_canvas_view_params(Screen *screen, double blend);
