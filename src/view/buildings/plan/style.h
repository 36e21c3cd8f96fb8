// Chooses the windows and colours of a building from its use and size.
#pragma once

#include "view/buildings/plan/building_type.h"

typedef struct {
    const BuildingTradition *tradition;
    const BuildingType *type; // or NULL
    Facade facade;
    Colour roof;
    Colour base;  // of the ground floor; zero if it is like the rest
    Colour stone; // of cornices, boards and balconies
    Colour plinth, timber;
    bool front_gable, raised_front;
    double max_pitch; // of its roof
} PlanStyle;

// Call it before any other use of the site's random stream, so that it is the same at any distance.
PlanStyle plan_style(BuildingSite *site, const BuildingPlan *plan);
