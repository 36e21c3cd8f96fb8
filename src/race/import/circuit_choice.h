// Decides which of a file's lines are the circuit. Messages name the cause, but no file.
#pragma once

#include "race/import/imported_line.h"

// One closed lap, with a width at every point, from the likeliest lines that make one. The caller
// frees it even after a failure.
bool circuit_choose(ImportedLine *lap, Import *import, GError **error);
