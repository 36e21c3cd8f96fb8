// One random stream for each purpose, so that a new ornament moves no building.
#pragma once

#include "core/random.h"
#include "world/model/decimetres.h"

// The numbers are part of every seed's layout: add to them, and never change one.
typedef enum {
    STREAM_TOWN = 1,
    STREAM_NAME = 2,
    STREAM_NAME_ORDER = 3,
    STREAM_STREETS = 4,
    STREAM_OUTLINE = 5,
    STREAM_DISTRICT = 6,
    STREAM_ROW = 7,
    STREAM_GARDEN = 8,
    STREAM_ROAD_EAST = 9,
    STREAM_ROAD_SOUTH = 10,
    STREAM_WOODLAND = 11,
    STREAM_MEADOW = 12,
    STREAM_APPEARANCE = 13,
    STREAM_FLOWERS = 14,
    STREAM_START = 15,
    STREAM_NEIGHBOURS = 16,
    STREAM_LITTER = 17,
    STREAM_JOBS = 18,
    STREAM_LANDFORM = 19,
    STREAM_SITES = 20,
    STREAM_ROUTES = 22,
    STREAM_LANDMARKS = 23,
    STREAM_LOTS = 24,
    STREAM_FIELDS = 25,
    STREAM_MOTORWAY = 26,
    STREAM_RAMPS = 27,
    STREAM_BUS_STOPS = 28,
    STREAM_PARKING = 29,
    STREAM_PARKING_BAYS = 30,
    STREAM_EVENTS = 31,
} Stream;

static inline Random stream_at(uint64_t seed, Stream stream, Vec2i spot)
{
    return random_at(seed, stream, spot.x, spot.z);
}
