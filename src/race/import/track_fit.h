// Fits the many points of an imported lap with a track that has few enough vertices to edit by
// hand.
#pragma once

#include "race/import/imported_line.h"

// Takes a line that has passed `lap_find`. The track is a B-spline round the origin, with the
// line's length, widths, start and direction. It has no title yet.
Track track_fit(const ImportedLine *imported);
