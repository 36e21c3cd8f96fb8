// The city level's rules: one car in an endless world.
#pragma once

#include "city/autopilot.h"
#include "physics/collision.h"

typedef struct {
    uint64_t seed;
    World *world;
    long ticks;
    CarSpec spec;
    Car car, car_before; // after the last tick, and before it
    Impact impact;       // of the last tick
    bool moved;          // the last tick put the car somewhere else
    bool on_autopilot;
    Autopilot autopilot;
    Solid *found; // scratch
} City;

typedef struct {
    CarControls car;
    bool reset; // back onto the road
} CityControls;

// The car stands at the seed's own start.
City *city_new(uint64_t seed);
void city_free(City *city);

// Stands the car at the free spot nearest to a pose.
void city_place_car(City *city, Pose pose);

// The computer drives until the player does.
void city_start_autopilot(City *city);

// Advances one tick.
void city_step(City *city, CityControls controls);

// Whether the player is touching any driving control.
bool city_player_drives(CityControls controls);

// Seconds since the start.
double city_time(const City *city);

// What touches an area. Lasts until the next call on the city.
Solids city_solids(City *city, Box area);
