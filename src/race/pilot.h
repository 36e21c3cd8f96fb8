// The computer at the wheel of one of a race's cars, which are named by their place in its list.
#pragma once

#include "race/line.h"
#include "race/race.h"
#include "road/driver.h"

struct Pilot {
    Driver driver;
    DriverSpec spec;
    double top_speed; // m/s
    LineKind line;
    Detour detour; // from that line: the offset fades as it merges
};

// How a racer of some strength drives.
DriverSpec pilot_driver_spec(Strength strength);

// Takes over a car wherever it is.
Pilot pilot_new(const Race *race, int car);

// The controls for one tick.
CarControls pilot_step(Race *race, int car);

// Whether the computer has a car, and not the player.
bool pilot_drives(const Race *race, int car);

// In m/s: how fast a car at this speed moves sideways to merge with its line.
double pilot_merge_rate(double speed);
