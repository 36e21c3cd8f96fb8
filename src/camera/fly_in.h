// The fly-in. Its first leg runs to where the chase camera was when it began, at heights planned to
// clear every solid. It then catches up along that camera's own trail, which is already swept
// clear.
#pragma once

#include "camera/sweep.h"
#include "core/viewpoint.h"

// The planned heights and the trail have a knot (a sample) every few ticks. There are enough knots
// for a flight over a tower of 300 m.
#define FLY_IN_KNOT_TICKS 6
#define FLY_IN_KNOTS 440

#define FLY_IN_APPROACH 130.0 // metres from the car within which solids decide the opening

typedef struct {
    Pose opening;
    double height; // metres at which it opens, unless that is lower than the chase camera
    bool spirals;  // it circles in to come from behind the car, and turns to face that
} FlyInShot;

typedef struct {
    FlyInShot shot;
    double swing;                   // radians by which the first leg turns round the car
    double length;                  // metres from the opening to the end of the first leg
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

// Of the first leg to a pose.
Aabb fly_in_bounds(FlyInShot shot, Pose end);

// `ground` is the car's height.
void fly_in_plan(FlyIn *fly_in, FlyInShot shot, Viewpoint chase, double ground, Solids corridor,
                 HeightField terrain);

// Advances one tick. False once it has arrived.
bool fly_in_step(FlyIn *fly_in, Viewpoint chase);

// Becomes `chase` itself on the last tick.
Viewpoint fly_in_viewpoint(const FlyIn *fly_in, Viewpoint chase, EyePoint car);
