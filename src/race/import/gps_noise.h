// Mends what a satellite receiver does to a line: wild fixes, jitter, and wandering at a
// standstill.
#pragma once

#include "race/import/imported_line.h"

// Drops each few points that leap far from the line, where it then goes on as if they had not.
// Returns how many.
int gps_drop_spikes(ImportedPoint **points);

// If the line zigzags, a new list in which near points are averaged until it does not; else NULL.
// Unless `sources` is NULL, that list gets the index of the first point behind each average.
ImportedPoint *gps_smooth(const ImportedPoint *points, int **sources);

// Metres: a longer side than this is a hole in the log.
double gps_longest_step(const ImportedPoint *points);
