// The table of vehicles: each kind's size, mass, handling, driver and model.
#pragma once

#include <cglm/types-struct.h>

#include "core/soundscape.h"
#include "physics/car.h"

#define VEHICLE_HULL_POINTS 10

typedef enum {
    VEHICLE_COUPE,
    VEHICLE_MUSCLE,
    VEHICLE_RALLY,
    VEHICLE_SALOON, // accident scenes have the kinds from here on
    VEHICLE_VAN,
    VEHICLE_BUS,
    VEHICLE_LORRY,
    VEHICLE_TRACTOR,
    VEHICLE_ROCKET,     // only accident scenes have the kinds from here on
    VEHICLE_MOTORCYCLE, // the mass and height of a two-wheeler include its rider
    VEHICLE_BICYCLE,
    VEHICLE_PEDESTRIAN,
    VEHICLE_CHILD,
    VEHICLE_KIND_COUNT,
} VehicleKind;

typedef enum { INDICATOR_OFF, INDICATOR_LEFT, INDICATOR_RIGHT, INDICATOR_HAZARD } Indicator;

// How the computer drives a vehicle in traffic.
typedef struct {
    double town_speed, country_speed; // m/s
    double acceleration, cornering;   // m/s²
    double governor;                  // m/s that it keeps under on any road, or 0
} DriverProfile;

// Measurements of the model in models/, in metres from its centre on the ground. Points are on the
// right side: x to the right, y up and z to the rear.
typedef struct {
    double half_track, front_axle, rear_axle;
    double front_wheel; // as a share of the size of the rear ones; 0 if they are alike
    vec3s head_lamp, tail_lamp, exhaust; // just clear of the surface
    vec3s indicators[3];
    vec3s eye;                       // the driver's, which is on the left
    vec3s bonnet;                    // where the bonnet camera is
    vec3s perch;                     // where a bunny rides, on the roof
    vec3s hull[VEHICLE_HULL_POINTS]; // the convex hull that casts its shadow; spare points are zero
} VehicleModel;

typedef struct {
    const char *name;  // in options, files and JSON; and of its model
    const char *title; // for people
    const char *blurb; // one sentence, if a player can choose it
    uint32_t colour;   // 0xRRGGBB, as it leaves the factory
    EngineKind engine;
    CarSpec car;
    DriverProfile driver;
    VehicleModel model;
    // For lines of sight: the driver's eye, in shares of the half length and the half width.
    struct {
        double ahead, left;
    } seat;
} VehicleSpec;

extern const VehicleSpec VEHICLES[VEHICLE_KIND_COUNT];

// Whether it needs wide lanes and gentle bends.
static inline bool vehicle_is_long(VehicleKind kind)
{
    return VEHICLES[kind].car.length > 7;
}

// Whether it is a person with no cabin round them, whom a hit throws.
static inline bool vehicle_is_vulnerable(VehicleKind kind)
{
    return kind >= VEHICLE_MOTORCYCLE;
}

static inline bool vehicle_has_engine(VehicleKind kind)
{
    return kind < VEHICLE_BICYCLE;
}

static inline bool vehicle_is_on_foot(VehicleKind kind)
{
    return kind >= VEHICLE_PEDESTRIAN;
}

#define GARAGE_SIZE 5

// Those that a player can choose, and their names, which NULL ends.
static const VehicleKind GARAGE[GARAGE_SIZE] = {VEHICLE_COUPE, VEHICLE_MUSCLE, VEHICLE_RALLY,
                                                VEHICLE_VAN, VEHICLE_BUS};
static const char *const GARAGE_NAMES[GARAGE_SIZE + 1] = {"coupe", "muscle", "rally", "van", "bus"};

// A vehicle that a player can choose, and its colour as 0xRRGGBB.
typedef struct {
    VehicleKind kind;
    uint32_t colour;
} VehicleChoice;

#define DEFAULT_VEHICLE ((VehicleChoice){VEHICLE_COUPE, VEHICLES[VEHICLE_COUPE].colour})
