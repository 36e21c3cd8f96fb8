// How a slippery road changes a car. Drivers plan by the same figures that the car then obeys.
#pragma once

#include "physics/car.h"

// Sets the figures of `spec` that rest on its tyres, to a share of those on a dry road.
static inline void car_spec_set_grip(CarSpec *spec, const CarSpec *dry, double grip)
{
    spec->braking = dry->braking * grip;
    spec->cornering = dry->cornering * grip;
    // An engine seldom asks for all the grip that there is.
    spec->acceleration = dry->acceleration * sqrt(grip);
    spec->boost_acceleration = dry->boost_acceleration * sqrt(grip);
}
