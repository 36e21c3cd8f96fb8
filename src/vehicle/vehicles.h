// The table of vehicles: each kind's size, mass, handling, driver and model.
#pragma once

#include <cglm/types-struct.h>

#include "physics/car.h"

#define PLAYER_COLOUR 0x18a068
#define VEHICLE_HULL_POINTS 10

typedef enum {
    VEHICLE_COUPE, // the player's and the racers'
    VEHICLE_SALOON,
    VEHICLE_VAN,
    VEHICLE_BUS,
    VEHICLE_ROCKET, // only in accident scenes
    VEHICLE_KIND_COUNT,
} VehicleKind;

typedef enum { INDICATOR_OFF, INDICATOR_LEFT, INDICATOR_RIGHT, INDICATOR_HAZARD } Indicator;

// How the computer drives a vehicle in traffic.
typedef struct {
    double town_speed, country_speed; // m/s
    double acceleration, cornering;   // m/s²
} DriverProfile;

// Measurements of the model in models/, in metres from its centre on the ground. Points are on the
// right side: x to the right, y up and z to the rear.
typedef struct {
    double half_track, front_axle, rear_axle;
    vec3s head_lamp, tail_lamp, exhaust; // just clear of the surface
    vec3s indicators[3];
    vec3s eye;                       // the driver's, which is on the left
    vec3s hull[VEHICLE_HULL_POINTS]; // the convex hull that casts its shadow; spare points are zero
} VehicleModel;

typedef struct {
    CarSpec car;
    DriverProfile driver;
    VehicleModel model;
    // For lines of sight: the driver's eye, in shares of the half length and the half width.
    struct {
        double ahead, left;
    } seat;
} VehicleSpec;

extern const VehicleSpec VEHICLES[VEHICLE_KIND_COUNT];
