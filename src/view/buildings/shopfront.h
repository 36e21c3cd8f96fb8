// The ground floors of shops and towers: doors, name boards, awnings and canopies.
#pragma once

#include "view/buildings/facade.h"

// For `Facade.bare`. The first leaves a counter, and the second a dado.
#define CAFE_BARE 0.285
#define LOBBY_BARE 0.405

// A ground floor of WINDOWS_SHOP. Its fascia is in proportion to its height.
Facade shopfront_facade(Colour colour, double height);

typedef struct {
    const char *name;
    bool is_cafe; // it has tables outside, and a counter within
} Trade;

// One of the biome's, by the site's number and the way that the wall faces.
Trade shopfront_trade(const BuildingSite *site, Wall wall);

// A door, a name and perhaps an awning, for such a ground floor. On a `pale` wall the name takes
// the shop's colour. Returns the door's place, in metres along the wall.
double shopfront_add(BuildingSite *site, Wall wall, Colour colour, double height, Trade trade,
                     bool pale);

// A canopy over glass doors, for the ground floor of a tower or an office.
void shopfront_add_lobby(BuildingSite *site, Wall wall, Colour colour, double height);
