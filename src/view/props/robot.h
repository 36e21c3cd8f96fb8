// The waving robot: a tree of joints, each placed by its parent.
#pragma once

#include "view/draw_context.h"

// How far it has turned towards a car, and changed its wave to a greeting. Zero ignores the car.
typedef struct {
    double body, head; // radians to the right of where its feet point
    double greeting;   // 0 to 1
} RobotAttention;

// What one that walks does with its limbs. Zero stands still and waves.
typedef struct {
    double rest, anger; // 0 to 1: its arms hang down; it shakes a fist
    double swing;       // -1 to 1, as its right leg goes from back to forward
    bool is_seated;
} RobotAction;

#define ROBOT_SEAT_HEIGHT 2.45F // metres by which sitting lowers it

// For one that stands at a pose. The stimulus may be NULL.
RobotAttention robot_attention(const Stimulus *stimulus, Pose pose);

// `time` drives the wave, in seconds. Returns the placement of its head.
mat4s robot_draw(const DrawContext *context, mat4s placement, Paint paint, double time,
                 RobotAttention attention, RobotAction action, bool far);
