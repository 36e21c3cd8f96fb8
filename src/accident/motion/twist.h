// Interpolation and subdivision of poses by twists (screw motions in the plane). A twist rotates a
// pose about the one fixed point that carries it onto another; with no turn it is a translation.
// Headings are unwrapped: the turn is their plain difference, and under a full circle.
#pragma once

#include "core/geometry.h"

#define BENDER_ROUNDS 4
#define BENDER_STEPS (1 << BENDER_ROUNDS)
#define BENDER_SUPPORT 2 // poses on either side of a span that affect it

// `from` at 0 and `to` at 1. Extrapolates past either.
Pose twist_interpolate(Pose from, double t, Pose to);

// Metres for each unit of t.
Vec2 twist_velocity(Pose from, double t, Pose to);
double twist_length(Pose from, Pose to);

// The pose that twist-bender, a four-point subdivision, inserts between `b` and `c`.
Pose twist_bender_midpoint(Pose a, Pose b, Pose c, Pose d);

// Every pose from poses[span] to poses[span + 1], after all the rounds of twist-bender.
// At most BENDER_SUPPORT poses may lie on either side of those two.
void twist_bender_subdivide(const Pose poses[], int count, int span,
                            Pose subdivided[BENDER_STEPS + 1]);
