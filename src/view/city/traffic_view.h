// The city's cars as a list to draw, and the skid marks of those that have been hit.
#pragma once

#include "city/city.h"
#include "view/environment/environment.h"

// A car that has been hit, and so may skid or mount a kerb. The rest never do.
typedef struct {
    int id;
    WheelGround wheel_ground;
    TrailEmitter emitter;
} HitCar;

// `(TrafficView){0}` is ready for use.
typedef struct {
    HitCar *hit_cars;
    Vehicle *vehicles; // scratch
} TrafficView;

void traffic_view_free(TrafficView *view);

// Call after each `city_step`.
void traffic_view_step(TrafficView *view, const City *city, Trails *trails);

// The player's car, and then the traffic and the parked cars. Lasts until the next call.
VehicleList traffic_view_vehicles(TrafficView *view, const City *city, Vehicle player,
                                  double blend);

// The same for the cars of an earlier moment.
VehicleList traffic_view_flashback(TrafficView *view, const City *city, const Flashback *flashback);
