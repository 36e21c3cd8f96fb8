// Roundabouts and traffic signals, for a town's greater junctions.
#pragma once

#include "world/lands/towns/town_draft.h"

// Before the side streets, which then keep clear of them.
void junctions_add_roundabouts(TownDraft *town);

void junctions_add_signals(TownDraft *town);
