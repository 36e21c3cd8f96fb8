// The ground floors of shops and towers: doors, name boards, awnings and canopies.
#pragma once

#include "view/buildings/facade.h"
#include "view/buildings/trades.h"

// A ground floor of WINDOWS_SHOP. Its fascia is in proportion to its height.
Facade shopfront_facade(Colour colour, double height);

// All four sides of the site's plot, with such a ground floor on those that face a street.
void shopfront_add_walls(BuildingSite *site, const Facade *upper, Colour colour, bool has_lobby,
                         double top);

// A door, a name and perhaps an awning, for such a ground floor. On a `pale` wall the name takes
// the shop's colour. Returns the door's place, in metres along the wall.
double shopfront_add(BuildingSite *site, Wall wall, Colour colour, double height, Trade trade,
                     bool pale);

// A canopy over glass doors, for the ground floor of a tower or an office.
void shopfront_add_lobby(BuildingSite *site, Wall wall, Colour colour, double height);
