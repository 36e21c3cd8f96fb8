// The fly-in. It runs straight to where the chase camera was when it began, at heights planned to
// clear every solid, then catches up along that camera's own trail, which is already swept clear.
#pragma once

#include "camera/sight.h"
#include "core/viewpoint.h"

// The plan and the trail have a knot every so many ticks: enough to pass a tower of 300 m.
#define FLIGHT_KNOT_TICKS 6
#define FLIGHT_KNOTS 280

typedef struct {
    Pose opening;
    double length;                  // metres of the straight leg
    double travel_time;             // seconds to catch up with the chase camera
    int tick, last_tick;            // it may need longer than `travel_time` to come down
    double turn;                    // radians from the opening's heading to the chase camera's
    double clearance[FLIGHT_KNOTS]; // metres to stay above the chase camera
    Eye trail[FLIGHT_KNOTS];
} Flight;

void flight_plan(Flight *flight, Pose opening, Viewpoint chase, Solids corridor);

// Advances one tick. False once it has arrived.
bool flight_step(Flight *flight, Viewpoint chase);

// Becomes `chase` itself on the last tick.
Viewpoint flight_viewpoint(const Flight *flight, Viewpoint chase, Vec2 car);
