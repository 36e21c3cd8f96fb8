// A computer driver: follows a path with the same controls that a player has.
#pragma once

#include "physics/car.h"
#include "road/path.h"

typedef struct {
    double cornering, braking; // m/s², to hand to `path_plan_speeds`
    double look_ahead;         // seconds of travel to the point that it steers for
    double rejoin_speed;       // m/s while outside its lane or facing away from it
    double patience;           // seconds without progress before it gives up
    double pace;               // share of the planned speed at which it drives
    bool boost;                // it uses the boost to gain speed
} DriverSpec;

extern const DriverSpec DRIVER_SPEC_DEFAULT;

// `(Driver){0}` is a driver at the start of its path. Zero it again after moving its car.
typedef struct {
    double progress;    // metres along the path
    double milestone;   // the progress when it last got somewhere
    double stalled_for; // seconds since then
    double blocked;     // seconds for which the car has failed to move
    double reversing;   // seconds of backing up still to do
    bool gave_up;       // the level should put the car back on the road
} Driver;

// How to depart from the path and its plan, for the sake of other cars.
typedef struct {
    double offset;      // metres to the right
    double speed_limit; // m/s; at 0 it waits, with no loss of patience
} DriverOverride;

// Where a car will be after so many metres on its present steering; they are negative in reverse.
Pose driver_predict_pose(const Car *car, const CarSpec *spec, double travel);

// Call on changing to another path, with the car's distance along that one.
void driver_change_path(Driver *driver, double progress);

// The controls for one tick. The car stops at the end of an open path.
CarControls driver_step(Driver *driver, const DriverSpec *spec, const Path *path, const Car *car,
                        const CarSpec *car_spec);

// The same, with a detour.
CarControls driver_step_overridden(Driver *driver, const DriverSpec *spec, const Path *path,
                                   const Car *car, const CarSpec *car_spec,
                                   DriverOverride overrides);
