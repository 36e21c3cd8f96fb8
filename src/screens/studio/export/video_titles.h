// What a video adds to the picture: the title, a clock, the plan's scale, and the figures so far.
#pragma once

#include "screens/studio/viewport/viewport.h"

void video_titles_paint(const Viewport *viewport, const Canvas *canvas, double time);
