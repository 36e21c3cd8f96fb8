// Two cars, or a car and a building, followed tick by tick: how near they come, when they first
// touch, and what that does to them.
#pragma once

#include "accident/impact/trajectory.h"
#include "accident/playback.h"

// One spell of contact, which a moment apart does not end.
typedef struct {
    int number;        // of its Collision, from 1; 0 before the first
    double last_touch; // seconds
    Vec2 delta_v[2];   // so far
} Spell;

typedef struct {
    Fate *fate;
    double radius;        // metres, round all of it
    Stance before, after; // at the two ends of the tick
    bool at_rest;         // all through the last tick, and this one so far
    Spell walls;          // a row of buildings is one wall, so they share a spell
} Actor;

// What the encounters of a scene share.
typedef struct {
    const Scene *scene;
    Actor *actors;      // one for each car
    double from, to;    // the tick, in seconds
    Playback *playback; // gathers the collisions, and the closest gap
} Stage;

// Where the second of a pair is from the first, and how both are turned and stretched.
typedef struct {
    Vec2 offset;
    double headings[2], stretches[2];
} Placing;

// Starts with its parties, and zero for the rest.
typedef struct {
    int parties[2]; // a car, and a later car or else a building, numbered on from the last car
    double gap;     // metres at the last look; negative in contact
    Placing seen;   // at the last look
    bool touching;
    bool crushing;
    double crush_end; // seconds
    Vec2 crush_normal;
    Aabb wall; // what a building is felt as, while it is touched
    Spell spell;
} Encounter;

// In metres, by the scene's model. Negative if they overlap.
double stage_gap(const Stage *stage, const int parties[2], double time);

// Finds any first touch in the tick, and ends any crush that is due.
void encounter_sweep(Encounter *encounter, Stage *stage);

// Keeps those in contact from closing, at the end of the tick. Comes after every sweep.
void encounter_press(Encounter *encounter, Stage *stage);
