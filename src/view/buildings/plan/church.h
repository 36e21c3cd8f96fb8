// What makes a building of any outline a church.
#pragma once

#include "view/buildings/plan/footprint.h"
#include "view/buildings/plan/style.h"

// With a belfry and a spire, at the western end. A chapel gets a turret on its ridge.
void church_add_tower(BuildingSite *site, const Footprint *footprint, const PlanStyle *style);

// Buttresses and a door.
void church_add_details(BuildingSite *site, const Footprint *footprint, const PlanStyle *style);
