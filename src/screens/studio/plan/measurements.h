// The distances that are marked on the plan.
#pragma once

#include "accident/scene/scene.h"
#include "ui/canvas/canvas.h"

// A line with a tick at each end, and its length.
void plan_paint_measurement(const Canvas *canvas, Measurement measurement, Colour colour);

// Where its length is written, in points.
ScreenRect plan_measurement_label(const Canvas *canvas, Measurement measurement);
