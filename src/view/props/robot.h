// The waving robot: a tree of joints, each placed by its parent.
#pragma once

#include "view/stage.h"

// How it attends to a car. All zero is not at all.
typedef struct {
    double body, head; // radians to the right of where its feet point
    double greeting;   // 0 to 1
} Regard;

// For one that stands at a pose. The passer may be NULL.
Regard robot_regard(const Passer *passer, Pose pose);

// `time` drives the wave, in seconds.
void robot_draw(const Stage *stage, mat4s placement, Paint paint, double time, Regard regard,
                bool far);
