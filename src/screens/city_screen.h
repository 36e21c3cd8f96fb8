// Driving the city.
#pragma once

#include "screens/screen.h"

typedef struct {
    uint64_t seed;
    bool has_start, has_heading; // without a heading, the car lies along the nearest road
    Pose start;
    bool has_time; // fixes it; otherwise the day passes
    double hour;
    bool autopilot;
    bool skip_fly_in;
} CityScreenDef;

Screen *city_screen_new(const CityScreenDef *def, Shell *shell);
