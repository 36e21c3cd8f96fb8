// A track as it is drawn and saved: a closed control polygon, and how it is smoothed.
#pragma once

#include <glib.h>
#include <stdint.h>

#include "core/geometry.h"
#include "core/land.h"

#define TRACK_MAX_POINTS 100000
#define TRACK_MAX_LENGTH 100000.0 // metres
#define TRACK_MIN_LENGTH 100.0
#define TRACK_MAX_ROUNDS 6
#define TRACK_MIN_WIDTH 3.0 // metres
#define TRACK_MAX_WIDTH 60.0
#define TRACK_DEFAULT_WIDTH 10.0

typedef enum {
    SMOOTHING_B_SPLINE,   // cubic; cuts the corners
    SMOOTHING_FOUR_POINT, // passes through the vertices
} Smoothing;

typedef struct {
    Vec2 position;
    double width; // metres, from edge to edge
} TrackVertex;

// `(Track){0}` is empty, and safe to free.
typedef struct {
    char *title;           // valid UTF-8
    TrackVertex *vertices; // a list of three or more; the last leads back to the first
    Smoothing smoothing;
    int rounds; // of subdivision
    // The start line, as a curve parameter: a vertex's index plus a fraction of the next side.
    double start;
    bool reversed; // driven against the order of the vertices
    Land land;     // whose scenery it has
} Track;

static inline TrackVertex track_vertex_add_scaled(TrackVertex from, TrackVertex step, double factor)
{
    return (TrackVertex){vec2_add_scaled(from.position, step.position, factor),
                         from.width + step.width * factor};
}

// A raceable oval.
Track track_oval(void);

Track track_copy(const Track *track);
void track_free(Track *track);

// Adds a vertex halfway from this one to the next, and returns its index. Like a removal, it
// leaves the start line on the same stretch of road.
int track_split_side(Track *track, int vertex);

// False, and no change, if only three are left.
bool track_remove_vertex(Track *track, int vertex);

// The smoothed polygon, as a new list. Every side gets the same number of points, evenly spaced in
// curve parameter. A track of thousands of vertices gets fewer rounds, to bound the work.
TrackVertex *track_subdivide(const Track *track);

// The perimeter of a list of vertices, in metres.
double track_polygon_length(const TrackVertex *polygon);

// Metres round the smoothed polygon.
double track_length(const Track *track);

// Whether it is within the limits and can be raced. The message names the cause, but no file.
bool track_check(const Track *track, GError **error);

// A hash of the shape, start and direction, but not the title or the land. Lap records are keyed by
// it.
uint64_t track_fingerprint(const Track *track);
