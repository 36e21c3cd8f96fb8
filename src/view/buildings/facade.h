// Walls with windows. Each has a whole number of bays and storeys, so no window is ever cut.
#pragma once

#include "view/buildings/site.h"

typedef enum {
    WINDOWS_SASH,    // in brick
    WINDOWS_TALL,    // in plaster
    WINDOWS_RIBBON,  // an office's
    WINDOWS_CURTAIN, // all glass
    WINDOWS_PIERS,   // between upright ribs of stone
    WINDOWS_SHOP,
    WINDOWS_COTTAGE,
    WINDOWS_SHED,
} Windows;

typedef struct {
    Windows windows;
    Colour wall;
    Colour glass;   // left clear, the usual dark blue
    double parapet; // metres of blank wall at the top
} Facade;

int facade_bays(Windows windows, double length);
int facade_storeys(const Facade *facade, double height);

// All four sides of a box.
void facade_wrap(BuildingSite *site, const Facade *facade, Aabb box, double bottom, double top);

// The same from the ground up, with another ground floor on the sides that face a street.
void facade_wrap_over(BuildingSite *site, const Facade *upper, const Facade *ground_floor,
                      double top);

#define GROUND_FLOOR 5.2 // metres
