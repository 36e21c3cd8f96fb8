// The ground floors of shops and towers: doors, name boards, awnings and canopies.
#pragma once

#include "view/buildings/facade.h"

#define FASCIA_HEIGHT 1.0 // metres of board over a shop's windows

// A door, a name and perhaps an awning, for a ground floor of WINDOWS_SHOP.
void shopfront_add(BuildingSite *site, Wall wall, Colour colour);

// A canopy over glass doors, for a tower's ground floor.
void shopfront_add_lobby(BuildingSite *site, Wall wall, Colour colour);
