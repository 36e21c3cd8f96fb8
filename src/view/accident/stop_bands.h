// Paints thinking and braking distances on the road, in 3D.
#pragma once

#include "accident/stop_marks.h"
#include "draw/frame.h"

// `marks` is a list.
void stop_bands_draw(Frame *frame, const StopMark *marks);
