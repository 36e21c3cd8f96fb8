// Culls a list of cars, and draws each at a level of detail that suits its distance. The first is
// the player's, which is always drawn in full and carries the frame's head lamps.
#pragma once

#include "view/vehicles/vehicle_draw.h"
#include "view/visibility.h"

// A borrowed array.
typedef struct {
    const Vehicle *items;
    size_t count;
    double detail_scale; // multiplies the ranges of the levels of detail; 0 counts as 1
} VehicleList;

// Those of the first that lights the road. With none, they are far out of sight.
Headlamps vehicle_list_headlamps(VehicleList vehicles, const Frame *frame);

// For the main pass. Unless they are `in_shadow_map`, the sun's shadows are drawn as blobs.
void vehicle_list_draw(const DrawContext *context, VehicleList vehicles, const Horizon *horizon,
                       bool in_shadow_map);

// For a shadow pass: draws the cars whose shadows can reach the map.
void vehicle_list_cast_shadows(const DrawContext *context, VehicleList vehicles,
                               const LightMap *map);
