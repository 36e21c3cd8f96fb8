// The ground floors of shops and towers: doors, name boards, awnings and canopies.
#pragma once

#include "view/buildings/facade.h"

// A ground floor of WINDOWS_SHOP. Its fascia is in proportion to its height.
Facade shopfront_facade(Colour colour, double height);

// A door, a name and perhaps an awning, for such a ground floor. With no name, it makes one up.
void shopfront_add(BuildingSite *site, Wall wall, Colour colour, double height, const char *name);

// A canopy over glass doors, for the ground floor of a tower or an office.
void shopfront_add_lobby(BuildingSite *site, Wall wall, Colour colour, double height);
