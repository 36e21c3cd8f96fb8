// The curve through a junction, from one lane to another.
#pragma once

#include "world/world.h"

#define LOOP_TURN (-0.75) // the cosine of the turn from which a curve is a loop

// Where a curve leaves a lane or joins one.
typedef struct {
    Pose pose;
    double to_kerb[2];   // metres, to the right and to the left
    double pavements[2]; // metres wide, likewise
} ConnectorEnd;

typedef struct {
    int side;        // as `kerb_side` gives it
    bool is_steered; // the car cannot turn tighter than its lock allows, even to keep off the kerb
} ConnectorRules;

// Each appends the points between two ends to a list. A loop reaches at least `depth` metres ahead.
void connector_add(Vec2 **points, ConnectorEnd from, ConnectorEnd to, double depth,
                   ConnectorRules rules);
void connector_add_turn_round(Vec2 **points, Pose from, Pose to, Vec2 centre, int side);

// How badly a car would follow a list of points, with a list of roads for its tarmac. It is 0 if
// its wheels stay on them and it can steer so tightly, and otherwise about the metres that it
// strays.
double connector_fault(const Vec2 *points, const Road *const *roads, ConnectorRules rules);
