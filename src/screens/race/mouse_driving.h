// Driving with the mouse: the pointer's offset from the middle of the picture sets the throttle and
// steering.
#pragma once

#include "input/input.h"
#include "physics/car.h"
#include "ui/paint/painter.h"

// Keys still work, and win where they are held. The left button boosts, and the right is the
// handbrake.
CarControls mouse_driving_controls(CarControls keys, const Input *input, Size picture);

// Paints a cross that spans the range of both axes, with a dot for each axis's value.
// The upper arm gives way to a banner, by the opacity of that.
void mouse_driving_paint(const Painter *painter, const Input *input, Size picture, bool labelled,
                         double banner);
