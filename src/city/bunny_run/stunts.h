// Judges the player's driving for a bunny run's bonus: near misses, slides and crashes.
#pragma once

#include "city/city.h"

// A car that the player has come close to.
typedef struct {
    int id;
    double gap;   // metres, the least so far
    bool settled; // it has been scored or hit, so it counts no more
} NearMiss;

// Each stunt spends credit, which only getting nearer to the goal earns, so circling scores
// nothing.
typedef struct {
    NearMiss *near_misses;   // a list
    double best_distance;    // metres that the car has come to its goal
    double credit;           // metres gained and not yet spent
    double slid;             // metres, in the slide under way
    double time_since_slide; // seconds since the tyres last slid
    double crash_cooldown;   // seconds left after a crash, in which nothing counts
} Stunts;

// What one tick earned, in points.
typedef struct {
    int near_miss, slide;
    bool crashed; // or was put back on the road, which stops a car as surely
} StuntScore;

// Call whenever the goal changes.
void stunts_begin(Stunts *stunts, double distance_to_goal);

// Call after each `city_step`.
StuntScore stunts_step(Stunts *stunts, const City *city, double distance_to_goal);

void stunts_free(Stunts *stunts);
