// The walls of a building of any outline: storeys, shopfronts and party walls.
#pragma once

#include "view/buildings/plan/footprint.h"
#include "view/buildings/plan/style.h"
#include "view/buildings/shopfront.h"

// The stretch of a wall's ground floor that one shop takes.
typedef struct {
    const OuterWall *outer;
    double left, right; // metres along it
    Trade trade;
    Colour colour;
    bool arcaded;  // it has arches in stone, and no painted front
    bool is_lobby; // an office's entrance, and no shop
} ShopUnit;

// How a building's walls are divided.
typedef struct {
    Facade upper;
    Facade lower;        // of the ground floor, where no shop is
    double ground_floor; // metres: its height, or 0 if it is like the storeys above
    Colour plinth;
    double party_wall; // as in a BuildingTradition
    ShopUnit *shops;   // a list, by wall and from left to right
} Elevation;

// The caller frees the list of shops.
Elevation plan_walls_divide(BuildingSite *site, const Footprint *footprint, const PlanStyle *style);

void plan_walls_add(BuildingSite *site, const Footprint *footprint, const Elevation *elevation);

// Masonry from the ground floor down into a slope, under one wall.
void plan_walls_add_plinth(BuildingSite *site, const Footprint *footprint, Wall wall,
                           Colour colour);

// From a door, so far along a wall, down to the ground.
void plan_walls_add_steps(BuildingSite *site, const Footprint *footprint, Wall wall, double along,
                          double width, Colour behind);

// Shops' doors, names and awnings.
void plan_walls_add_shopfronts(BuildingSite *site, const Footprint *footprint,
                               const Elevation *elevation);
