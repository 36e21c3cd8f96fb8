// The state of the narrow phase, which its sweep and its responses share.
#pragma once

#include "accident/impact/result.h"
#include "accident/impact/trajectory.h"
#include "core/list.h"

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

// Negative for a car.
static inline int building_index(const Simulation *sim, int body)
{
    return body - (int)arrlen(sim->scene->cars);
}

// How many of the two bodies are cars, which come first.
static inline int car_count(const Simulation *sim, const int bodies[2])
{
    return building_index(sim, bodies[1]) < 0 ? 2 : 1;
}

// A pair at rest is skipped, which keeps a pile-up cheap.
static inline bool all_at_rest(const Simulation *sim, const int bodies[2])
{
    return sim->cars[bodies[0]].at_rest &&
           (car_count(sim, bodies) == 1 || sim->cars[bodies[1]].at_rest);
}
