// The walls of a building of any outline: storeys, shopfronts, party walls and arches.
#pragma once

#include "view/buildings/footprint.h"
#include "view/buildings/plan_style.h"

// The stretch of a wall's ground floor that one shop takes.
typedef struct {
    const OuterWall *outer;
    double left, right; // metres along it
    const char *name;   // NULL for a made-up one
    Colour colour;
    bool is_lobby; // an office's entrance, and no shop
} ShopUnit;

// How a building's walls are divided.
typedef struct {
    Facade upper;
    double ground_floor; // metres: its height if there are shops, and otherwise 0
    ShopUnit *shops;     // a list, by wall and from left to right
} Elevation;

// The caller frees the list of shops.
Elevation plan_walls_divide(BuildingSite *site, const Footprint *footprint, const PlanStyle *style);

void plan_walls_add(BuildingSite *site, const Footprint *footprint, const Elevation *elevation);

// Shops' doors, names and awnings, and the stonework of arches.
void plan_walls_add_details(BuildingSite *site, const Footprint *footprint,
                            const Elevation *elevation, Colour stone);
