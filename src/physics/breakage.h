// Lamps, signals, signs and benches that cars have snapped off. A world never changes, so each
// level keeps this list beside it.
#pragma once

#include "core/list.h"
#include "core/viewpoint.h"
#include "physics/car.h"

#define SAME_PROP 0.15 // metres within which two places are those of one prop

typedef struct {
    Solid solid;   // as it stood
    double time;   // seconds, on the level's clock
    Vec2 velocity; // m/s, of the car that broke it
    Vec2 rest;     // where it comes to lie
    double ground; // metres high, there
} BrokenProp;

// `(Breakage){0}` has nothing broken.
typedef struct {
    BrokenProp *props; // a list, the latest last
    double time;       // seconds
    int fresh;         // how many of them broke in the last tick
} Breakage;

void breakage_free(Breakage *breakage);

// Begins the tick that ends at `time`, and stands up again whatever is well out of sight.
void breakage_begin(Breakage *breakage, double time, Vec2 player, Viewpoint eye);

// Takes what is broken out of a list of solids.
void breakage_filter(const Breakage *breakage, Solid *solids);

// Call before `car_collide`. Breaks whatever in a list of solids a car is running through, which
// slows the car, and filters the list.
void breakage_collide(Breakage *breakage, Car *car, const CarSpec *spec, Solid *solids);

// Shortens a prop's flight, so that it ends before any of the solids.
void broken_prop_stop_at(BrokenProp *prop, Solids solids);

// Those of the last tick.
static inline BrokenProp *breakage_fresh(const Breakage *breakage, int index)
{
    return &breakage->props[arrlen(breakage->props) - 1 - index];
}

// The one that stood at a place and had broken by a time, or NULL.
const BrokenProp *breakage_find(const Breakage *breakage, Vec2 position, double time);
