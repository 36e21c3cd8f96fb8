// The roads that give a town its shape, and divide it into districts.
#pragma once

#include "world/lands/towns/town_draft.h"

void main_roads_add_seafront(TownDraft *town);

// They fan out from a junction on gentle ground near the site's centre.
void main_roads_add_avenues(TownDraft *town);

// Moves the town's centre to that junction, if there is one.
void main_roads_find_centre(TownDraft *town);

// Makes streets of the country roads within the town's extent.
void main_roads_adopt_country_roads(TownDraft *town);

// They run from one main road to the next, and so make loops.
void main_roads_add_collectors(TownDraft *town);
