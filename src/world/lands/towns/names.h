// Names for towns and their streets, from the words of a land's spec.
#pragma once

#include "world/lands/towns/town_draft.h"

// No town within two regions has the same word in its name, given 72 words.
void names_town(const TownSpec *spec, const LandRegion *region, const TownSite *site,
                char name[TOWN_NAME_SIZE]);

// One that the town has not used, until the words run out. NULL for a class that has no names.
const char *names_next_street(TownDraft *town, const StreetClass *street);
