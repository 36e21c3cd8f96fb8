// The narrow phase. Follows two cars, or a car and a building, tick by tick: their gap, their time
// of impact, and the response.
#pragma once

#include "accident/impact/result.h"
#include "accident/impact/trajectory.h"

// The touches that make up one Collision. A brief separation does not end it.
typedef struct {
    int number;        // of its Collision, from 1; 0 before the first
    double last_touch; // seconds
    Vec2 delta_v[2];   // m/s, so far
    bool is_settled;   // no more counts towards the delta-V
} ContactEpisode;

typedef struct {
    Trajectory *trajectory;
    double radius;               // metres, of its bounding circle
    DynamicState before, after;  // at the start and the end of the tick
    bool at_rest;                // all through the last tick, and this one so far
    ContactEpisode wall_episode; // one for all buildings, since a row is one wall
} SimulatedCar;

// The state that every pair shares. Its bodies are numbered: the cars, and then the buildings.
typedef struct {
    const Scene *scene;
    SimulatedCar *cars;      // one for each of the scene's
    double from, to;         // the tick, in seconds
    SimulationResult result; // so far
} Simulation;

// All that the gap of a pair depends on.
typedef struct {
    Vec2 offset; // from the first body to the second
    double headings[2], extensions[2];
} RelativePose;

// Set `bodies`, and leave the rest zero.
typedef struct {
    int bodies[2];            // in rising order, so the first is a car
    double gap;               // metres when last measured; negative in contact
    RelativePose measured_at; // when `gap` was measured
    bool touching;
    bool has_passed; // one has been thrown aside, and the other touches them no more
    bool crushing;
    double crush_end; // seconds
    Vec2 crush_normal;
    DynamicState crushed[2]; // each at `crush_end`, had it coasted from the touch
    Obb wall;                // the building's row, while it is touched
    ContactEpisode episode;
} CollisionPair;

// In metres, by the scene's impact model. Negative if they overlap.
double pair_gap(const Simulation *sim, const int bodies[2], double time);

// Seconds: the time from which they can touch.
double pair_solid_from(const Simulation *sim, const int bodies[2]);

// Finds any first touch in the tick, and ends any crush that is due.
void pair_sweep(CollisionPair *pair, Simulation *sim);

// Resolves resting contact at the end of the tick. Call it after every pair has been swept.
void pair_resolve(CollisionPair *pair, Simulation *sim);
