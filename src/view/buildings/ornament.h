// Trim that several families of building share.
#pragma once

#include "view/buildings/facade.h"

#define FASCIA 1.0 // metres of board over a shop's windows

// A band that juts out all round a box, with its top at a height. At a roof it forms a parapet.
void ornament_cornice(BuildingSite *site, Aabb box, double top, double jut, Colour colour);

// Stair heads, vents and water tanks on a flat roof.
void ornament_roof(BuildingSite *site, Aabb roof, double height);

// A door, a name and perhaps an awning, for a ground floor of WINDOWS_SHOP.
void ornament_shop(BuildingSite *site, Wall wall, Colour colour);

// A canopy over glass doors, for a tower's ground floor.
void ornament_lobby(BuildingSite *site, Wall wall, Colour colour);
