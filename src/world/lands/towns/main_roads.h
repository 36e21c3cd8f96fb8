// The roads that give a town its shape, and divide it into districts.
#pragma once

#include "world/lands/towns/town_plan.h"

void main_roads_add_seafront(TownPlan *plan);

// They fan out from a junction on gentle ground near the site's centre.
void main_roads_add_avenues(TownPlan *plan);

// Moves the plan's centre to that junction, if there is one.
void main_roads_find_centre(TownPlan *plan);

// Makes streets of the country roads within the town's extent.
void main_roads_adopt_country_roads(TownPlan *plan);

// They run from one main road to the next, and so make loops.
void main_roads_add_collectors(TownPlan *plan);
