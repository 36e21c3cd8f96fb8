// Walls with windows. Each has a whole number of bays and storeys, so no window is ever cut.
#pragma once

#include "view/buildings/site.h"
#include "world/model/building.h"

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
    WINDOWS_LANCET,   // a church's
    WINDOWS_FRENCH,   // narrow and down to the floor, with room for shutters
    WINDOWS_CASEMENT, // the same, but short
    WINDOWS_ASHLAR,   // in blocks of stone
    WINDOWS_LOFT,     // a warehouse's
    WINDOWS_LEADED,   // between timbers
    WINDOWS_BOARDED,  // in planks, if it has shutters
    WINDOWS_DEEP,     // small, in thick walls
} WindowKind;

typedef struct {
    WindowKind windows;
    Colour wall;
    Colour glass;       // zero for the default, dark blue
    double parapet;     // metres of blank wall at the top
    double bay, storey; // metres, before they are fitted; 0 for what suits the windows
    Colour shutters;    // zero for none. These two show only over terrain
    bool arched;
    Wares wares; // of a shop
} Facade;

// How many fit, and at least one. A bay is the width of wall that holds one window.
int facade_bays(const Facade *facade, double length);
int facade_storeys(const Facade *facade, double height);

// The glass of one window, counted from the lower left, as `facade_add` would place it.
WallRect facade_window(const Facade *facade, WallRect whole, int bay, int level);

// Whether a wall is long enough for a window.
bool facade_fits(const Facade *facade, double length);

void facade_add(BuildingSite *site, const Facade *facade, Wall wall, double bottom, double top);

// Walls that run on from left to right, as one: a window may bend round the joint between two.
void facade_add_curve(BuildingSite *site, const Facade *facade, const Wall *walls, int count,
                      double bottom, double top);

// The same masonry, with no windows.
void facade_add_blank(BuildingSite *site, const Facade *facade, Wall wall, double bottom,
                      double top);

// Balconies on up to three storeys above the lowest, placed alike on either side of the middle.
void facade_add_balconies(BuildingSite *site, const Facade *facade, Wall wall, double bottom,
                          double top, Colour colour);

// A balcony along nearly the whole wall, on each of the lower storeys.
void facade_add_galleries(BuildingSite *site, const Facade *facade, Wall wall, double bottom,
                          double top, Colour colour);

// On both sides of each window of the lower storeys.
void facade_add_shutters(BuildingSite *site, const Facade *facade, Wall wall, double bottom,
                         double top, Colour colour);

// All four sides of a box.
void facade_add_box(BuildingSite *site, const Facade *facade, Aabb box, double bottom, double top);
