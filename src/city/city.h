// The city level's rules: the player's car, the traffic and the inhabitants, in any world.
#pragma once

#include "city/autopilot.h"
#include "city/inhabitants/crowd.h"
#include "city/inhabitants/parking.h"
#include "core/weather.h"
#include "traffic/traffic.h"
#include "vehicle/boost_meter.h"
#include "vehicle/combo.h"
#include "world/ground.h"

typedef struct {
    uint64_t seed;
    World *world;
    long ticks;
    VehicleChoice vehicle;
    CarSpec spec;        // its kind's, but for the steering rate and the weather
    Car car, car_before; // after the last tick, and before it
    Car last_on_road;    // or as it was last placed
    Impact impact;       // of the last tick
    int hit_car_id;      // the id of the car that it hit in the last tick, or NO_CAR
    Ground ground;       // under the car
    int ticks_in_water;  // that is too deep to ford; so 1 after the tick in which it went in
    int ticks_pinched;   // between a steep slope and a wall, since it last moved freely
    double splash;       // m/s at which it went into any water in the last tick, or 0
    int props_smashed;   // in the last tick
    bool horn;           // the player is sounding it
    bool restarted;  // the last tick was the first since `city_restart`, so whatever follows the
                     // city resets
    bool teleported; // the last tick put the car somewhere else
    bool teleport_pending; // see `city_teleport`
    bool on_autopilot;
    bool is_in_event;           // see `city_begin_event`
    bool is_assisted;           // the computer drives it in an event, or along a run-up
    double free_density;        // of the traffic, outside events
    WeatherKind weather_choice; // see `city_set_weather`
    Weather weather;
    BoostMeter boost;
    Combo combo; // see city/stunts.h
    Breakage breakage;
    Autopilot autopilot;
    Traffic traffic;
    Parking parking;
    Crowd crowd;
    Solid *found; // scratch
} City;

typedef struct {
    CarControls car;
    bool reset;          // back onto the road
    const Car *reset_to; // where any reset in this tick puts it, or NULL for the nearest lane
    bool horn;
    Viewpoint eye;           // cars come and go out of its sight; all zero is an eye behind the car
    const Vec2 *destination; // for the autopilot, or NULL
} CityControls;

// Takes over the world, and stands the car at its start. A density of 0 is no traffic, 1 the usual
// and 2 double.
City *city_new(World *world, double density);
void city_free(City *city);

// Puts the car, the clock, the signals and the traffic back exactly as in a new city.
void city_restart(City *city);

// All that the streets are like in an event.
typedef struct {
    Pose start;
    double height; // metres
    double density;
    WeatherKind weather;
} EventSetting;

// Restarts it at a place. From then on, nothing in it depends on the camera, the hour or the
// player's choice of traffic, and boost is a meter.
void city_begin_event(City *city, EventSetting setting);

// The drive goes on from where it is. Does nothing outside an event.
void city_end_event(City *city);

// A car of the player's size at rest, at the free spot nearest to a pose at a height.
Car city_free_spot(City *city, Pose wanted, double height);

// Another kind is put on the nearest road. Before the first tick, it takes the old one's place.
void city_set_vehicle(City *city, VehicleChoice vehicle);

// One kind sets in at once, and stays. WEATHER_CHANGING goes on from the present weather. A new
// city is clear.
void city_set_weather(City *city, WeatherKind choice);

// Stands the car at the free spot nearest to a pose, clear of solids and of traffic. Where roads
// cross, it takes the one that runs most nearly its way. From water, a cliff or a building it
// goes to a lane.
void city_place_car(City *city, Pose pose);

// The same on the level that is at a height, in metres.
void city_place_car_at(City *city, Pose pose, double height);

// As `city_place_car`, between ticks and in the middle of a drive. The next tick is `teleported`.
void city_teleport(City *city, Pose pose);

// The computer drives until the player does, or until it has pulled up at a destination.
void city_start_autopilot(City *city);
void city_stop_autopilot(City *city);

// Advances one tick.
void city_step(City *city, CityControls controls);

// Whether the player is touching any driving control.
bool city_player_drives(CityControls controls);

// Seconds since the start.
double city_time(const City *city);

// What touches an area, and is not broken. Lasts until the next call on the city.
Solids city_solids(City *city, Aabb area);

// The same with the decks, ramps and platforms, which a camera must also keep out of.
Solids city_camera_solids(City *city, Aabb area);

// Like `city_solids`, for traffic that is taller than the player's car, as prisms.
Solids city_tall_vehicles(City *city, Aabb area);
