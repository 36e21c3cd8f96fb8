// Any number of cars, each in as much detail as it deserves. The first is the player's, which is
// always drawn in full and carries the frame's head lamps.
#pragma once

#include "view/vehicles/car_draw.h"
#include "view/visibility.h"

// A borrowed array.
typedef struct {
    const Vehicle *items;
    size_t count;
    double detail_scale; // how many times further than usual its simpler models begin, or 0
} VehicleList;

// Those of the first, or with no cars a place from which they light nothing in sight.
Pose vehicles_headlamps(VehicleList vehicles, const Frame *frame);

// Those that can be seen. `mapped` says that their shadows are on the ground maps already.
void vehicles_draw(const DrawContext *context, VehicleList vehicles, const Horizon *horizon,
                   bool mapped);

// Those that shade a ground map.
void vehicles_cast_shadows(const DrawContext *context, VehicleList vehicles, const LightMap *map);
