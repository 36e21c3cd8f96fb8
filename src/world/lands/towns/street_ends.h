// Finishes the streets that were traced until they could go no further.
#pragma once

#include "world/lands/towns/town_draft.h"

// Carries dead ends round to another road, where one is near. Closes are left as they are.
void street_ends_join(TownDraft *town);

// Removes stubs. Where just two streets are left at a junction, they become one.
void street_ends_trim(TownDraft *town);
