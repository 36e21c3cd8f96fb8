// A bunny that breathes, twitches its ears and hops.
#pragma once

#include "view/draw_context.h"

// All zero is as it is sculpted.
typedef struct {
    double lift;    // metres, at a scale of 1
    double stretch; // the share added to its height; it keeps its volume
    double pitch;   // radians; positive lifts the nose
    double ears[2]; // radians that the left and the right are laid back
} Posture;

// `time` is in seconds.
Posture posture_idle(double time);

// Adds a hop, of which `share` runs from 0 to 1: a crouch, a leap and a soft landing.
Posture posture_hopping(Posture posture, double share);

// Adds a head wind, in m/s.
Posture posture_in_wind(Posture posture, double wind, double time);

// For its body, given where it would sit at rest.
mat4s bunny_placement(mat4s seat, Posture posture);

void bunny_draw(const DrawContext *context, mat4s seat, Paint paint, Posture posture, bool far);
