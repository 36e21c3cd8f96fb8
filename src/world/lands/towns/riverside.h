// The main roads of a town on both banks of a river: its bridges, the boulevard that rings its old
// core, and the avenues that lead out from that.
#pragma once

#include "world/lands/towns/town_draft.h"

// Once it has its quays.
void riverside_add_main_roads(TownDraft *town);
