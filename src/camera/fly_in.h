// The fly-in. It runs straight to where the chase camera was when it began, at heights planned to
// clear every solid, then catches up along that camera's own trail, which is already swept clear.
#pragma once

#include "camera/sweep.h"
#include "core/viewpoint.h"

// The planned heights and the trail have a knot (a sample) every few ticks. There are enough knots
// for a flight over a tower of 300 m.
#define FLY_IN_KNOT_TICKS 6
#define FLY_IN_KNOTS 280

#define FLY_IN_APPROACH 130.0 // metres from the car within which solids decide the opening

typedef struct {
    Pose opening;
    double length;                  // metres of the straight leg
    double ground;                  // metres high, where the car was at the start
    double travel_time;             // seconds to catch up with the chase camera
    int tick, last_tick;            // it may need longer than `travel_time` to come down
    double turn;                    // radians from the opening's heading to the chase camera's
    double clearance[FLY_IN_KNOTS]; // metres to stay above the chase camera
    EyePoint trail[FLY_IN_KNOTS];
} FlyIn;

// The opening from which the descent to the chase camera is shallowest.
Pose fly_in_find_opening(Viewpoint chase, Solids around);

// False if a solid is over the chase camera.
bool fly_in_can_land(Viewpoint chase, Solids around);

// `ground` is the car's height.
void fly_in_plan(FlyIn *fly_in, Pose opening, Viewpoint chase, double ground, Solids corridor,
                 HeightField terrain);

// Advances one tick. False once it has arrived.
bool fly_in_step(FlyIn *fly_in, Viewpoint chase);

// Becomes `chase` itself on the last tick.
Viewpoint fly_in_viewpoint(const FlyIn *fly_in, Viewpoint chase, EyePoint car);
