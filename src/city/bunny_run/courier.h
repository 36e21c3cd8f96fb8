// A computer player of the bunny run, who follows the guide and works only the controls. The run's
// clock, fares and medals are tuned by its play.
#pragma once

#include "city/bunny_run/bunny_run.h"
#include "road/driver.h"

typedef struct {
    double speed;              // m/s on a straight
    double cornering, braking; // m/s²
    double dither;             // seconds lost at each new goal
    double
        spare[JOB_REACH_COUNT]; // seconds on the clock from which it takes each, the furthest first
} CourierSkill;

extern const CourierSkill COURIER_FIRST_TRY, COURIER_PRACTISED;

// `(Courier){skill}` is ready for a run.
typedef struct {
    CourierSkill skill;
    Vec2 goal;
    int deliveries; // when it last chose a bunny
    JobReach choice;
    Path path;
    Driver driver;
    int line;      // through the traffic
    double waited; // seconds
} Courier;

// For one tick.
CityControls courier_controls(Courier *courier, City *city, const BunnyRun *run);

void courier_free(Courier *courier);
