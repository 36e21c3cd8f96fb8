// Judges the player's driving for a bunny run's bonus: near misses, slides and crashes.
#pragma once

#include "city/city.h"

// A car that the player is going by.
typedef struct {
    int id;
    double gap; // metres, the least so far
    bool over;  // it has been paid for or hit, so it counts no more
} Pass;

// `(Stunts){0}` has seen nothing.
typedef struct {
    Pass *passes;    // a list
    double nearest;  // metres that the car has come to its goal; only ground gained on it counts
    double fresh;    // seconds left in which the car counts as gaining ground
    double slid;     // metres, in the slide under way
    double straight; // seconds since the tyres last slid
    double shaken;   // seconds left after a crash, in which nothing counts
} Stunts;

// What one tick earned, in points.
typedef struct {
    int near_miss, slide;
    bool crashed;
} Feats;

// Call whenever the goal changes.
void stunts_begin(Stunts *stunts, double distance_to_goal);

// Call after each `city_step`.
Feats stunts_step(Stunts *stunts, const City *city, double distance_to_goal);

void stunts_free(Stunts *stunts);
