// A real circuit as its file gives it. An import has three steps: a reader turns the file into
// lines of points, `circuit_choose` makes one closed lap of them, and `track_fit` fits that lap
// with a track.
#pragma once

#include "core/geometry/lon_lat.h"
#include "race/track/track.h"

#define IMPORT_MAX_LINES 5000
#define IMPORT_MAX_TITLE 1000 // bytes that are kept, since thousands of lines may share one

typedef struct {
    Vec2 position;
    double width; // metres, from edge to edge; NaN if the file gives none
    double shift; // metres to the right of the position that the middle of the road lies
} ImportedPoint;

// What the file says that a line is. The likeliest to be the circuit come first.
typedef enum {
    LINE_CENTRE,
    LINE_RACEWAY,
    LINE_RACEWAY_AREA, // its surface, or a relation that repeats its ways
    LINE_KARTING,
    LINE_PLAIN,
    LINE_EDGE,    // of the road
    LINE_OUTLINE, // of an area; or a planned route, beside a recorded one
    LINE_STREET,
    LINE_PIT,
    LINE_ASIDE, // a fence or a building
    LINE_ROLE_COUNT,
} LineRole;

// `(ImportedLine){0}` is empty, and safe to free.
typedef struct {
    char *title;           // NULL if the file gives none
    ImportedPoint *points; // a list
    LineRole role;
} ImportedLine;

// Starts as `(Import){.scale = 1}`, or with another scale.
typedef struct {
    double scale;        // multiplies the file's lengths
    ImportedLine *lines; // a list
    ptrdiff_t points;    // in all the lines
    ptrdiff_t no_fixes;  // points that were left out for having no position
    LonLat origin;       // of those given in degrees
    bool has_origin;
    char **notes; // a list of whatever was assumed or skipped
} Import;

void imported_line_free(ImportedLine *imported);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ImportedLine, imported_line_free)

void import_free(Import *import);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Import, import_free)

// A clause for the player, such as "skipped a row of totals". A repeat is dropped.
void import_note(Import *import, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Takes over the line, whether or not it is within the limits, and scales it.
bool import_add_line(Import *import, ImportedLine *line, GError **error);

// Turns positions that hold a longitude and a latitude into metres. Drops any at 0, 0, which is
// what a receiver logs while it has no fix, unless the line really lies there.
void import_project(Import *import, ImportedPoint **points);

// The role that a name or tag gives a line, such as "Pit lane" or "left edge"; or else `otherwise`.
// No name makes more of a line that is known to be aside.
LineRole line_role_from_label(const char *label, LineRole otherwise);

// Metres from the first point to the last, along the line.
double imported_open_length(const ImportedPoint *points);

// Metres from the last point straight back to the first.
double imported_closing_gap(const ImportedPoint *points);

// The sum of those two.
double imported_loop_length(const ImportedPoint *points);

// Metres from a place to the nearest part of the line.
double imported_distance(const ImportedPoint *points, Vec2 place);

Aabb imported_bounds(const ImportedPoint *points);

// The extent at right angles to the line from the first point to the one furthest from it.
double imported_breadth(const ImportedPoint *points, ptrdiff_t count);

// Their messages name the cause, but no file. A reader checks as it goes, so that it can add the
// line. The width is one that has been multiplied by `scale`.
bool import_check_width(double width, double scale, GError **error);
bool import_check_count(ptrdiff_t count, GError **error);
