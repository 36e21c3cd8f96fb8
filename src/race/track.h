// A track as it is drawn and saved: a closed control polygon, and how it is smoothed.
#pragma once

#include <glib.h>
#include <stdint.h>

#include "core/geometry.h"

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
    double
        start; // the start line, as a place: the number of a vertex, and a share of the next side
    bool reversed; // driven against the order of the vertices
} Track;

// A raceable oval.
Track track_oval(void);

Track track_copy(const Track *track);
void track_free(Track *track);

// Adds a vertex halfway from this one to the next, and returns its number. Like a removal, it
// leaves the start line on the same stretch of road.
int track_split_side(Track *track, int vertex);

// False, and no change, if only three are left.
bool track_remove_vertex(Track *track, int vertex);

// Whether it is within the limits and can be raced. The message names the cause, but no file.
bool track_check(const Track *track, GError **error);

// The same for any two tracks that drive the same, whatever their titles. Records are kept by it.
uint64_t track_fingerprint(const Track *track);
