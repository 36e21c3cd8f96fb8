// A bunny that breathes, twitches its ears and hops.
#pragma once

#include "view/draw_context.h"

// An offset from the rest pose.
typedef struct {
    double lift;    // metres, at a scale of 1
    double stretch; // the fraction added to its height; it keeps its volume
    double pitch;   // radians; positive lifts the nose
    double roll;    // radians
    double ears[2]; // radians that the left and the right are laid back
} Posture;

// `time` is in seconds.
Posture posture_idle(double time);

// Adds a hop, as `progress` runs from 0 to 1: a crouch, a leap and a soft landing.
Posture posture_hopping(Posture posture, double progress);

// Adds the wobble of one that a car ran into so many seconds ago, which may be INFINITY.
Posture posture_wobbling(Posture posture, double age);

// Adds a head wind, in m/s.
Posture posture_in_wind(Posture posture, double wind, double time);

// The body's model matrix, given that of its rest pose.
mat4s bunny_placement(mat4s rest, Posture posture);

// The body that suits a bunny so many metres away, at a scale of 1 and full detail.
ModelPart bunny_model(double distance);

void bunny_draw(const DrawContext *context, mat4s rest, Paint paint, Posture posture,
                ModelPart model);
