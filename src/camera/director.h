// Films a car as television would, in a run of shots that are cut together. It serves the cinematic
// camera and the instant replay.
#pragma once

#include "camera/sweep.h"
#include "core/viewpoint.h"
#include "physics/car.h"

#define DIRECTOR_REACH 50.0 // metres from the car within which it needs every solid

typedef enum {
    SHOT_ROADSIDE, // stands ahead of the car, and pans as it passes
    SHOT_NOSE,     // runs in front of it
    SHOT_CRANE,    // circles above it
    SHOT_WHEEL,    // runs low beside its tail
    SHOT_COUNT,
} ShotKind;

typedef struct {
    const Car *car;
    const CarSpec *spec;
    HeightField terrain;
    Solids solids;
} FilmSet;

// `(Director){0}` cuts to its first shot at the first step.
typedef struct {
    int cuts;
    ShotKind kind;
    double side;    // 1 for the car's right, or -1
    double heading; // of the car's travel, smoothed
    double ground;  // metres: the height under the car, smoothed
    double reach;   // the share of its usual distance from the car that walls leave the eye
    EyePoint stand; // of a roadside shot
    double age;     // seconds
    bool holds;     // it cuts only if it loses sight of the car
    Viewpoint view;
} Director;

// Cuts to a shot of a kind from whichever side has a clear view, or else to the next kind that has.
// A roadside one stands so many metres ahead.
void director_cut(Director *director, FilmSet set, ShotKind kind, double ahead);

// Advances by so many of the car's seconds. Returns whether it has cut.
bool director_step(Director *director, FilmSet set, double seconds);
