// The boost that a car has left, where it is limited. Feats fill it.
#pragma once

#include "physics/car.h"

#define BOOST_SECONDS 6.0  // that a full meter lasts
#define BOOST_POINTS 250.0 // of feats, before any multiplier, that fill it
#define BOOST_RESTART 0.08 // the least charge that lights it, so that it cannot stutter

// `(BoostMeter){0}` is unlimited.
typedef struct {
    bool is_limited;
    double charge; // 0 to 1
} BoostMeter;

#define BOOST_METER_FULL ((BoostMeter){.is_limited = true, .charge = 1})

// Call before `car_step`, with the car as the last one left it. Returns whether it may boost.
static inline bool boost_meter_spend(BoostMeter *meter, const Car *car)
{
    meter->charge = fmax(0, meter->charge - car->boosting * TICK / BOOST_SECONDS);
    return !meter->is_limited || meter->charge > (car->boosting ? 0 : BOOST_RESTART);
}

static inline void boost_meter_fill(BoostMeter *meter, double points)
{
    meter->charge = fmin(1, meter->charge + points / BOOST_POINTS);
}
