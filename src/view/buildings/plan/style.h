// Chooses the windows and colours of a building from its use and size.
#pragma once

#include "view/buildings/facade.h"
#include "world/model/building.h"

typedef struct {
    Facade facade;
    Colour roof;
    Colour base;  // of the ground floor; zero if it is like the rest
    Colour stone; // of cornices, boards and balconies
} PlanStyle;

// Call it before any other use of the site's random stream, so that it is the same at any distance.
PlanStyle plan_style(BuildingSite *site, const BuildingPlan *plan);
