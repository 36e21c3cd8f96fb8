// Streaks of air that rush past the edges of the picture at speed.
#pragma once

#include "draw/frame.h"
#include "physics/car.h"

// For an eye that follows the car. `time` is in seconds.
void streaks_draw(Frame *frame, const Car *car, double time);
