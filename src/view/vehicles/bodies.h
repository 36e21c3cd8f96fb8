// The measurements of each vehicle's models, which models/car.py, vehicles.py and rocket.py sculpt.
#pragma once

#include "core/vehicle_kind.h"
#include "view/draw_context.h"

// The coupe is the player's and the racers'. The rest are in the order of `VehicleKind`.
typedef enum { BODY_COUPE, BODY_SALOON, BODY_VAN, BODY_BUS, BODY_ROCKET, BODY_COUNT } Bodywork;

#define BODY_HULL_POINTS 10

// Metres, as sculpted. Points are on the right side: x to the right, y up and z to the rear.
typedef struct {
    ModelPart part;
    double length, width, height;
    double half_track, front_axle, rear_axle; // from the centre
    double wheel_radius;                      // 0 if it hovers
    vec3s head_lamp, tail_lamp, exhaust;      // just clear of the surface
    vec3s indicators[3];
    vec3s eye;                    // the driver's, which is on the left
    vec3s hull[BODY_HULL_POINTS]; // of what casts its shadow; spare ones are zero
} BodySpec;

extern const BodySpec BODIES[BODY_COUNT];

static inline Bodywork body_of(VehicleKind kind)
{
    return (Bodywork)(BODY_SALOON + (int)kind);
}
