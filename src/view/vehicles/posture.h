// Procedural animation for people: where the pelvis, hands and feet are as they walk, ride or fall.
// It has no state, so any moment can be posed. Space is a model's: x right, y up and z to the rear.
#pragma once

#include <cglm/struct.h>

#include "vehicle/vehicles.h"

// What a person is doing. After a hit, all but the fall stay as they were then.
typedef struct {
    double time;      // seconds
    double travelled; // metres
    Vec2 velocity;    // m/s: x to their right, and z to their rear
    double lateral;   // m/s² of cornering, to the right
    double steering;  // radians to the right
    double gaze;      // likewise
    Indicator indicator;
    bool keeps_left;     // a rider puts down the foot that is nearer to the kerb
    double fallen;       // from 0 at a hit to 1 on the ground
    double fall_bearing; // radians clockwise from their heading, at most half a turn either way
    Vec2 shift;          // metres by which the whole figure is moved, along the same axes
} Activity;

// In an adult's metres. Of each pair the left comes first.
typedef struct {
    mat4s root; // to the road user's space, in true metres
    vec3s pelvis;
    float stoop, twist;         // radians, of the torso: forwards, and to the right
    float head_turn, head_tilt; // radians to the right, on top of the twist
    vec3s hands[2], ankles[2];  // targets, which a limb may fall short of
    vec3s elbows[2], knees[2];  // the directions in which they bend
    float heels[2];             // radians by which each is raised
} BodyPose;

// The model matrices of a two-wheeler's parts, in the road user's space.
typedef struct {
    mat4s frame, fork, wheels[2], cranks;
} MachinePose;

// The kind must be a vulnerable one.
BodyPose posture_of(VehicleKind kind, const Activity *activity);

// The kind must be a two-wheeler.
MachinePose machine_pose(VehicleKind kind, const Activity *activity);

// Metres from the road user's centre to the head of one who has fallen at a bearing.
double fall_reach(VehicleKind kind, double bearing);
