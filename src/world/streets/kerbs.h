// Finds the outline of the tarmac, and rounds its corners.
#pragma once

#include "world/streets/kerb_rounding.h"

// Returns a list, which is right within and near the tarmac's area. The tarmac gains the rounded
// corners, and any holes that are too small to be islands.
Kerb *kerbs_trace(Tarmac *tarmac);
void kerbs_free(Kerb *kerbs);
