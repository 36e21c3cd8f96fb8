// Walls with windows. Each has a whole number of bays and storeys, so no window is ever cut.
#pragma once

#include "view/buildings/site.h"

#define GROUND_FLOOR 5.2 // its height, in metres

typedef enum {
    WINDOWS_SASH,    // in brick
    WINDOWS_TALL,    // in plaster
    WINDOWS_RIBBON,  // an office's
    WINDOWS_CURTAIN, // all glass
    WINDOWS_PIERS,   // between upright ribs of stone
    WINDOWS_SHOP,
    WINDOWS_COTTAGE,
    WINDOWS_SHED,
} WindowKind;

typedef struct {
    WindowKind windows;
    Colour wall;
    Colour glass;   // zero for the default, dark blue
    double parapet; // metres of blank wall at the top
} Facade;

// How many fit, and at least one. A bay is the width of wall that holds one window.
int facade_bays(WindowKind windows, double length);
int facade_storeys(const Facade *facade, double height);

void facade_add(BuildingSite *site, const Facade *facade, Wall wall, double bottom, double top);

// All four sides of a box.
void facade_add_box(BuildingSite *site, const Facade *facade, Aabb box, double bottom, double top);

// The same from the ground up, with another ground floor on the sides that face a street.
void facade_add_with_shops(BuildingSite *site, const Facade *upper, const Facade *ground_floor,
                           double top);
