// A car sliding and spinning to rest on locked wheels, in closed form.
#pragma once

#include "accident/motion/motion.h"

// How a car stands and moves at one instant.
typedef struct {
    Kinematics kinematics;
    double stretch;      // metres that the spring has let each hull out from its place
    double stretch_rate; // m/s
} Stance;

typedef struct {
    double time; // of its start
    Stance start;
    double coast;   // seconds before the tyres bite
    double slowing; // seconds from then until it stops
} Skid;

// `gyration` is the radius in metres at which the car's mass would give it its inertia.
Skid skid_new(double time, Stance start, double gyration, double coast);

// Takes any time from its start on.
Stance skid_at(const Skid *skid, double time);

// When it has come to rest, spring and all.
double skid_end(const Skid *skid);
