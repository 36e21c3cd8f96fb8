// The state of the traffic, as plain data.
#pragma once

#include "core/random.h"
#include "physics/breakage.h"
#include "physics/car_contacts.h"
#include "traffic/obstacles.h"
#include "traffic/right_of_way.h"
#include "traffic/spawn_area.h"

#define NO_CAR (-1)

typedef enum {
    TRAFFIC_IN_LANE, // carried along its path, with no physics
    TRAFFIC_STEERED, // driven through its controls: round an obstacle, or back into its lane
    TRAFFIC_CRASHED, // spinning from a hit, or standing after one
    TRAFFIC_DRIVEN,  // by the level, as a rival or the police; it obeys no rule and never leaves
} TrafficState;

typedef struct {
    int id; // from 1, and not used again until the city restarts
    VehicleKind kind;
    bool taxi, police;
    char name[16];        // of a rival or a police car; or else empty
    uint32_t colour;      // 0xRRGGBB
    double length, width; // metres
    Car car, car_before;  // after the last tick, and before it
    Impact impact;        // of the last tick
    Indicator indicator;
    bool horn;         // it is sounding
    bool has_siren_on; // and its lights, if it is the police

    TrafficState state;
    Motorist motorist;
    CarControls controls; // of one that is driven
    bool is_unwanted;     // it goes as soon as it is out of sight
    double stopped_for;   // seconds since it last moved
    double wait_left;     // seconds that it has still to stand after a hit
    double honked_at;     // seconds from the start
    double dwelt;         // seconds for which a bus has stood at the stop that it is at, or 0
    uint64_t served;      // the key of the stretch in which it last did
} TrafficCar;

typedef struct {
    TrafficCar *cars; // a list, in no fixed order
    double density;   // 0 is none, 1 the usual and 2 double
    Weather weather;  // the level's, as of this tick
    World *world;
    Breakage *breakage;        // the level's
    const Obstacle *crossings; // a list, likewise, of where walkers are on the road
    Random random;
    int last_id;
    int wanted;        // cars, as of the last count
    double next_count; // seconds from the start
    Pose start;        // of the player, when the streets were last filled,
    double start_time; // so many seconds in
    bool keeps_start_clear;
    SpawnArea spawn_area;
    StretchCache stretches;
    RightOfWay right_of_way;
    Motorist **motorists;         // scratch, like the rest
    Obstacle *all_cars, *hazards; // the second are those that every driver looks out for
    Obstacle *close_crossings;
    Solid *solids;
    CarBody *bodies;
    CarContact *contacts;
} Traffic;

// Whether its motorist is in charge of it.
static inline bool traffic_car_has_motorist(const TrafficCar *car)
{
    return car->state == TRAFFIC_IN_LANE || car->state == TRAFFIC_STEERED;
}

// What the traffic knows of the player.
typedef struct {
    Car *car;
    const CarSpec *spec;
    Motorist *autopilot; // or NULL
    Viewpoint eye;
} TrafficPlayer;
