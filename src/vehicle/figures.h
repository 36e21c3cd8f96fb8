// A vehicle's figures, measured by driving it.
#pragma once

#include "physics/car.h"

#define FIGURES_SPEED (80 / 3.6) // m/s, which every vehicle can reach

typedef struct {
    double top_speed, grass_speed; // m/s, without boost
    double sprint;                 // seconds from rest to FIGURES_SPEED
    double stop;                   // metres from that
    double grip;                   // g, at full steering and that speed
    double mass;                   // kg
} VehicleFigures;

VehicleFigures vehicle_figures(const CarSpec *spec);
