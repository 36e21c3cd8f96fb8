// The line by which a discovery is approached, and a trial drive along it.
#pragma once

#include "city/discoveries/discovery.h"
#include "city/lone_drive.h"
#include "road/driver.h"

// A new path that keeps straight on along the kerbside, for up to so many metres before a place
// and after it. Its speeds are those of its bends, and the kerb is half of its width away. `at`
// gets the place's distance along it. It is empty if the road is too short for any.
Path run_up_lay(const DiscoverySearch *search, DirectedRoad way, Vec2 place, double before,
                double after, double *at);

// A rough m/s at each of its points, from rest and flat out. Returns a new list.
double *run_up_estimate_speeds(const Path *run_up);

// One tick of the computer's driving of one, as fast as its speeds allow.
CarControls run_up_drive(Driver *driver, const Path *run_up, const Car *car, const CarSpec *spec);

// The coupe's drive along a run-up from rest, alone, among the world's solids and on its ground.
typedef struct {
    LoneDrive drive;
    const Path *run_up;
    Car car, before; // after the last tick, and before it
    Driver driver;
} Trial;

// Borrows both.
Trial trial_begin(World *world, const Path *run_up);

// Advances one tick. False once the car has hit a wall, met water, stalled or come to the end.
bool trial_step(Trial *trial);

void trial_free(Trial *trial);
