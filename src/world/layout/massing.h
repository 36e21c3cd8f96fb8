// A building's use, storeys and roof: from what is known of it, or else from its size and setting.
#pragma once

#include "world/layout/site.h"

#define ARCH_HEIGHT 4.4 // metres from a road to whatever is built over it

// Metres from the ground floor to the eaves.
double massing_wall_height(BuildingUse use, int storeys);

// Metres from the eaves to the ridge of a pitched roof that spans so many.
double massing_roof_rise(BuildingUse use, double width);

// Needs its shops, and the survey of neighbourhoods.
void massing_choose(const Site *site, SiteBuilding *building);

// Whether it is no higher than `ceiling` metres, or could be lowered to that and so has been.
bool massing_fit_under(SiteBuilding *building, double ceiling);

// Adds storeys until a whole one lies above so many metres.
void massing_raise_over(SiteBuilding *building, double base);
