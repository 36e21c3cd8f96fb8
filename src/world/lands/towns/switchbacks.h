// Main roads that climb a town's hillsides in zigzags, from which its terraces then branch.
#pragma once

#include "world/lands/towns/town_draft.h"

void switchbacks_add(TownDraft *town);
