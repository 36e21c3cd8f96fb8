// The colours that every map of the world shares.
#pragma once

#include "core/solid.h"
#include "draw/colour.h"
#include "world/model/parcel.h"

#define MAP_MEADOW colour_hex(0xc4dca4)
#define MAP_ROAD colour_hex(0xfffdf6)
#define MAP_VERGE colour_hex(0x9c9888)
#define MAP_INK colour_hex(0x2c3038)
#define MAP_MARK colour_hex(0xe8482c)

// Things too small to show at their true size are dots.
typedef struct {
    uint32_t colour; // 0xRRGGBB
    double radius;   // metres
} MapDot;

Colour map_district_colour(District district);

// Darker and bluer with height, in metres.
Colour map_roof_colour(double height);

// For anything but a building.
MapDot map_dot(SolidKind kind);
