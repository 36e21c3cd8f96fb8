// What sort of vehicle something is, for the levels that move it and the view that draws it.
#pragma once

typedef enum {
    VEHICLE_CAR,
    VEHICLE_VAN,
    VEHICLE_BUS,
    VEHICLE_ROCKET,
    VEHICLE_KIND_COUNT,
} VehicleKind;

#define PLAYER_COLOUR 0x18a068

typedef enum { INDICATOR_OFF, INDICATOR_LEFT, INDICATOR_RIGHT, INDICATOR_HAZARD } Indicator;

// Of the usual one of a kind.
typedef struct {
    double length, width, height; // metres
    double mass;                  // kg
} VehicleSize;

static inline VehicleSize vehicle_size(VehicleKind kind)
{
    static const VehicleSize SIZES[VEHICLE_KIND_COUNT] = {
        [VEHICLE_CAR] = {4.5, 1.8, 1.45, 1400},
        [VEHICLE_VAN] = {5.4, 2.0, 2.3, 2400},
        [VEHICLE_BUS] = {11, 2.5, 3.1, 11000},
        [VEHICLE_ROCKET] = {4, 2, 1.6, 1000},
    };
    return SIZES[kind];
}
