// The cars that are parked near the player. One that is hit joins the traffic, as a wreck.
#pragma once

#include "traffic/traffic_state.h"

#define PARKED_FIRST_ID 1000000000 // which no car of the traffic reaches
#define PARKING_RANGE 150.0        // metres from the player within which all are present

typedef struct {
    int id;
    uint64_t seed; // of its spot
    VehicleKind kind;
    uint32_t colour; // 0xRRGGBB
    Car car;
    float kerbs[4]; // metres by which each wheel is lifted: front left, front right, and the rear
    bool has_gone;  // its spot is empty
} ParkedCar;

// `(Parking){0}` is empty.
typedef struct {
    ParkedCar *cars; // a list
    Vec2 centre;     // where the player was when it was made
    int count;       // of all that there have been
} Parking;

static inline bool car_id_is_parked(int id)
{
    return id >= PARKED_FIRST_ID;
}

void parking_free(Parking *parking);

// Starts afresh round the player. With no traffic, there are none.
void parking_fill(Parking *parking, const Traffic *traffic, TrafficPlayer player);

// Call between the cars' steps and their collisions.
void parking_step(Parking *parking, Traffic *traffic, TrafficPlayer player);
