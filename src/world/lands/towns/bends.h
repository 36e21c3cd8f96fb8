// Makes smooth curves of the bends in a town's streets, and leaves the straights alone.
#pragma once

#include "world/lands/towns/town_draft.h"

void bends_round_corners(TownDraft *town);

// Once every street is laid: evens out kinks, and adds points to the tighter curves.
void bends_smooth(TownDraft *town);
