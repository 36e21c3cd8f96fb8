// A real circuit's line as its file gives it. An import has three
// steps: a reader turns the file into points, `lap_find` cuts them down to one closed lap, and
// `track_fit` fits that lap with a track.
#pragma once

#include "race/track/track.h"

typedef struct {
    Vec2 position;
    double width; // metres, from edge to edge
    double shift; // metres to the right of the position that the middle of the road lies
} ImportedPoint;

// `(ImportedLine){0}` is empty, and safe to free.
typedef struct {
    char *title;           // NULL if the file gives none
    ImportedPoint *points; // a list
} ImportedLine;

void imported_line_free(ImportedLine *imported);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ImportedLine, imported_line_free)

// Metres from the first point to the last, along the line.
double imported_open_length(const ImportedPoint *points);

// Metres from the last point straight back to the first.
double imported_closing_gap(const ImportedPoint *points);

// The sum of those two.
double imported_loop_length(const ImportedPoint *points);

Aabb imported_bounds(const ImportedPoint *points);

// Their messages name the cause, but no file. A reader checks as it goes, so that it can add the
// line.
bool import_check_width(double width, GError **error);
bool import_check_count(ptrdiff_t count, GError **error);
