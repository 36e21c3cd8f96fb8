// A building of any outline.
#pragma once

#include <stdint.h>

#include "core/geometry/solid.h"

typedef enum {
    USE_HOUSE,  // detached, or one of a terrace
    USE_FLATS,  // or a town house of several storeys
    USE_SHOPS,  // on the ground floor, with flats above any
    USE_OFFICE, // or a hotel
    USE_CIVIC,  // a school, a hospital, a station
    USE_CHURCH,
    USE_WORKS,  // a factory, a warehouse, a barn
    USE_SHED,   // or a garage: no windows
    USE_CANOPY, // a roof on posts
} BuildingUse;

typedef enum { ROOF_FLAT, ROOF_GABLED, ROOF_HIPPED, ROOF_PYRAMID, ROOF_MANSARD } RoofShape;

// An upright prism. Heights are metres above the ground floor.
typedef struct {
    HoledPolygon footprint; // its holes are courtyards
    double base;            // above 0 over an arch
} BuildingPart;

// What shows in a shop's window. shaders/wares.glsl has a row for each.
typedef enum {
    WARES_BOXES,
    WARES_BOOKS,
    WARES_BOTTLES,
    WARES_BREAD,
    WARES_PRODUCE,
    WARES_FLOWERS,
    WARES_CLOTHES,
    WARES_WHEELS,
    WARES_MACHINES,
    WARES_POSTERS,
    WARES_CAFE,
    WARES_NONE, // a lobby
} Wares;

typedef struct {
    Vec2 position;    // on or near the wall that has its front
    const char *name; // UTF-8, or NULL for a made-up one; it lasts as long as the world
    Wares wares;      // if it has a name
} Shop;

typedef struct {
    BuildingPart *parts; // a list of one or more that do not overlap; the first is the main one
    // The object's base is the lowest ground that it stands on, and its height reaches the ridge.
    double plinth; // metres from that base up to the ground floor
    double eaves;  // metres from there to the top of the walls
    int storeys;   // below the eaves
    BuildingUse use;
    RoofShape roof;
    uint32_t wall_colour, roof_colour; // 0xRRGGBB, or 0 for one from the town's palette
    Shop *shops;                       // a list
    bool added;                        // it is not in the town's file
} BuildingPlan;

BuildingPlan *building_plan_copy(const BuildingPlan *plan);
void building_plan_free(BuildingPlan *plan);

// Appends convex pieces that fill its parts to a list, as high as its object's solid. The first is
// a SOLID_BUILDING.
void building_plan_solids(const BuildingPlan *plan, const Solid *whole, Solid **list);
