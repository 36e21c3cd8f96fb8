// The other cars: a crowd of bounded size that follows the player about the world.
#pragma once

#include "city/catchment.h"
#include "city/lookout.h"
#include "core/random.h"
#include "physics/car_contacts.h"

#define NO_CAR (-1)

typedef enum {
    TRAFFIC_IN_LANE,  // carried along its path, with no physics
    TRAFFIC_STEERED,  // driven through its controls: round an obstacle, or back into its lane
    TRAFFIC_STRICKEN, // spinning from a hit, or standing after one
} TrafficState;

typedef struct {
    int id; // from 1, and not used again until the city restarts
    VehicleKind kind;
    bool taxi;
    uint32_t colour;      // 0xRRGGBB
    double length, width; // metres
    Car car, car_before;  // after the last tick, and before it
    Impact impact;        // of the last tick
    Indicator indicator;
    bool horn; // it is sounding

    TrafficState state;
    Motorist motorist;
    double standing;  // seconds since it last moved
    double shock;     // seconds for which it has still to stand after a hit
    double hooted_at; // seconds from the start
} TrafficCar;

typedef struct {
    TrafficCar *cars; // a list, in no fixed order
    double density;   // 0 is none, 1 the usual and 2 double
    World *world;
    Random random;
    int last_id;
    int wanted;         // cars, as of the last census
    double next_census; // seconds from the start
    Catchment catchment;
    Motorist **motorists;         // scratch, like the rest
    Obstacle *everyone, *watched; // all cars, and those that all others look out for
    Solid *solids;
    CarBody *bodies;
    CarContact *contacts;
} Traffic;

// The player, as the traffic knows them.
typedef struct {
    Car *car;
    const CarSpec *spec;
    Motorist *autopilot; // or NULL
    Viewpoint eye;
} Player;

void traffic_free(Traffic *traffic);

// Advances one tick, the `tick`th from the start. It decides for the autopilot too.
void traffic_step(Traffic *traffic, Player player, long tick);

// Whether a car standing there would be clear of the traffic, and leave it room to stop.
bool traffic_leaves_room(const Traffic *traffic, Obb outline);
