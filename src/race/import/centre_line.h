// The middle of an imported road, resampled in short, even steps, with no corner too sharp to
// drive.
#pragma once

#include "race/import/imported_line.h"

typedef struct {
    TrackVertex *points; // a list, from the lap's first point; the last leads back to the first
    double spacing;      // metres from each to the next
    double length;
} CentreLine;

// Takes a line that has passed `lap_find`. The middle of its bounds becomes the origin.
CentreLine centre_line_new(const ImportedLine *imported);
void centre_line_free(CentreLine *line);

// The distance may be negative or run past a lap.
TrackVertex centre_line_at(const CentreLine *line, double distance);

// Metres: the tightest bend that a car can take on a road of this width, without the inner edge
// folding over itself.
double centre_line_min_radius(double width);
