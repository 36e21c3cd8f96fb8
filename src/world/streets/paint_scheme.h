// Decides what is painted along one road: its lines, where other roads break them, and its ends.
#pragma once

#include "world/streets/tarmac.h"

// Each is broken where another road covers it.
typedef enum { LINE_LANES, LINE_LEFT_EDGE, LINE_RIGHT_EDGE, LINE_APPROACH, LINE_COUNT } RoadLine;

// Metres along a road.
typedef struct {
    double from, to;
} PaintGap;

// Set the first two fields, and zero the rest. It may be planned again for each road.
typedef struct {
    Tarmac *tarmac;
    PaintCustoms customs;

    const Road *road;
    PaintGap *gaps[LINE_COUNT]; // lists
    RoadPaint paints[2];        // as measured from each end
    double zeros[2];            // metres along to the origin of each of those
    double handover;            // metres along at which the second takes over
    double stretch;             // of the paint along the road, so that a whole number of dashes fit
    double *cuts;               // a list
    TarmacHit *hits;            // scratch
} PaintScheme;

// From those of the road's lengths that the tarmac has.
void paint_scheme_plan(PaintScheme *scheme, const TarmacPatch *patches, ptrdiff_t count);
void paint_scheme_free(PaintScheme *scheme);

// Sets `cuts` to the distances, in order, of a length's ends and of each change in its paint.
void paint_scheme_find_cuts(PaintScheme *scheme, const TarmacPatch *patch);

// The paint between two neighbouring cuts, as measured from one of the road's ends.
RoadPaint paint_scheme_between(const PaintScheme *scheme, double from, double to, int end);

// Whether no road as great covers this one between two distances.
bool paint_scheme_is_clear(const PaintScheme *scheme, double from, double to);
