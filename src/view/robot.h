// The waving robot: a tree of joints, each placed by its parent.
#pragma once

#include "view/models.h"

// `time` drives the wave, in seconds.
void robot_draw(const Stage *stage, mat4s placement, Paint paint, double time, bool far);
