// A driver's way is a row of legs. Each is a movement, from one stop line through whatever has to
// be claimed, and then a stretch of lane in which it can stand.
#pragma once

#include "physics/obb.h"
#include "traffic/stretches.h"

// What the rules of the road make of a movement.
typedef struct {
    Turn turn; // the first that it signals
    EntryRule entry;
    int signal_phase;
    bool crosses_oncoming;
    bool major;              // it arrives by an avenue, or by a faster road
    bool joins_roundabout;   // and its stretch is on it
    bool has_blind_end;      // it turns round where there is no turning circle,
    DirectedRoad blind_road; // first at the end of this
} Movement;

// The ground that a car covers at one step of a movement.
typedef struct {
    Obb obb;
    double height; // metres
} SweepStep;

// How far a driver may go while another is at a step of its movement. Both allow for all the
// other's steps to come, and are INFINITY once it is out of the way.
typedef struct {
    double limit; // metres along the driver's path
    double lead;  // the same, less the metres that the other is along its own
} Clearance;

// Where another leg's movement comes too close.
typedef struct {
    long other;            // its id
    Clearance *clearances; // a list, for each of its steps; NULL if the two never meet
} Conflict;

typedef struct {
    Movement movement;
    Stretch stretch;
    uint64_t from;               // the key of the stretch before
    double stop_line, exit, end; // metres along the path; the stretch runs from `exit` to `end`

    long id;       // 0 until its driver first asks for it
    long claim;    // 0 if it has none; a later claim has a higher number
    bool intruded; // the car was put into the movement with no claim, so other claims may cross it
    bool waiting;  // it wants a claim, and only cars with priority block it
    bool has_stopped; // at its line
    double waited;    // seconds for which it has asked

    // Worked out on first need.
    SweepStep *sweep;    // a list
    Aabb bounds;         // of that
    Conflict *conflicts; // a list
} Leg;
