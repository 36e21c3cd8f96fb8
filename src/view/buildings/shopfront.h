// The ground floors of shops and towers: doors, name boards, awnings and canopies.
#pragma once

#include "view/buildings/facade.h"

// A ground floor of WINDOWS_SHOP. Its fascia is in proportion to its height.
Facade shopfront_facade(Colour colour, double height);

typedef struct {
    double door;     // metres along the wall
    bool has_tables; // it is a cafe that would put some outside
} Shopfront;

// A door, a name and perhaps an awning, for such a ground floor. With no name, it makes one up.
// On a `pale` wall the name takes the shop's colour.
Shopfront shopfront_add(BuildingSite *site, Wall wall, Colour colour, double height,
                        const char *name, bool pale);

// A canopy over glass doors, for the ground floor of a tower or an office.
void shopfront_add_lobby(BuildingSite *site, Wall wall, Colour colour, double height);
