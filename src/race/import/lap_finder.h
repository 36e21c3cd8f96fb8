// Finds one closed lap among imported points. Messages name the cause, but no file.
#pragma once

#include "race/import/imported_line.h"

#define LAP_MAX_PIECES 5000

// Takes a list of lists of two or more points. Joins those whose ends meet, in any order and either
// way round, and keeps the longest result. Fails if another could equally be the circuit.
bool lap_join_pieces(ImportedLine *imported, ImportedPoint **pieces, GError **error);

// Drops repeated points and later laps, and checks that the rest make a circuit within the limits.
// Afterwards the last point leads back to the first, and does not repeat it.
bool lap_find(ImportedLine *imported, GError **error);
