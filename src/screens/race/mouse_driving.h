// Driving with the pointer: its place, seen from the middle of the picture, is the pedals and
// wheel.
#pragma once

#include "input/input.h"
#include "physics/car.h"
#include "ui/paint/painter.h"

// Keys still work, and win where they are held. The left button boosts, and the right is the
// handbrake.
CarControls mouse_driving_controls(CarControls keys, const Input *input, Size picture);

// Marks the middle and the pointer's reach.
void mouse_driving_paint(const Painter *painter, const Input *input, Size picture, bool labelled);
