// Makes one closed lap of a line of points. Messages name the cause, but no file.
#pragma once

#include "race/import/imported_line.h"

// Drops repeated and wild points, cuts a log down to one lap, and checks that the rest make a
// circuit within the limits. Afterwards the last point leads back to the first, and does not repeat
// it. After a success, the import's notes say what was done.
bool lap_find(ImportedLine *imported, Import *import, GError **error);

// Whether there are enough points for a circuit.
bool lap_check_count(ptrdiff_t count, GError **error);
