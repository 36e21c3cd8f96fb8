// Streets as plain geometry: convex pieces of tarmac with their paint, and of pavement. A plan is
// made for one area at a time, and the plans of neighbouring areas fit together.
#pragma once

#include "core/geometry/polygon.h"
#include "world/model/road.h"

#define STREET_MARGIN 56.0 // metres round an area within which roads can affect its plan

// Metres. Each dash of a lane line is in the middle of its period.
#define DASH_PERIOD 8.0
#define DASH_LENGTH 3.2

// A road, with the junctions at which it starts and ends. Without one, that end is cut square.
typedef struct {
    const Road *road;
    const Junction *ends[2];
} StreetRoad;

typedef struct {
    Vec2 position;
    double height; // metres, of the tarmac
} StreetPoint;

// How a land paints its roads.
typedef struct {
    bool keeps_left;
    bool white_centre_lines; // or else a double one is yellow
} PaintCustoms;

typedef enum { EDGE_BARE, EDGE_LINE, EDGE_GRAVEL } EdgeStyle; // gravel has a line too
typedef enum { STOP_LINE_NONE, STOP_LINE_DASHED, STOP_LINE_SOLID } StopLineStyle;

// What is painted on a road, in its own coordinates: x is metres across from the centre line, and z
// is metres along, away from a junction and from 0 at its stop line. Lanes that lead to that
// junction are on the side of lesser x. `(RoadPaint){0}` is bare.
typedef struct {
    double half_width;  // metres, less any gravel
    double lane_width;  // metres
    double divider;     // the x at which the lanes to the junction end
    double lines_reach; // metres from the centre line within which lanes have dashed lines
    bool double_line;   // along the divider
    bool yellow;        // that line is, or else white
    EdgeStyle edges[2]; // at the lesser x, and at the greater
    StopLineStyle stop_line;
    double zebra;  // metres from the middle of a zebra to the stop line, or 0
    bool all_over; // the piece is white, as part of an arrow
} RoadPaint;

// Pieces overlap. Draw those of a greater rank on top.
typedef struct {
    StreetPoint corners[4]; // clockwise
    int count;              // 3 or 4
    RoadKind kind;
    int rank; // from 0, and below TARMAC_RANKS
    RoadPaint paint;
    Vec2 paint_at[4]; // each corner, in the paint's coordinates
} TarmacPiece;

#define TARMAC_RANKS 11

// It stands KERB_HEIGHT above its points. Pieces overlap where two kerbs are close.
typedef struct {
    StreetPoint kerb[2]; // the tarmac is to the right of the way from the first to the second
    Vec2 back[2];        // behind each of those, and as high
    bool is_end[2];      // no pavement as wide joins it there
    bool is_corner;      // it is part of a rounding
} PavementPiece;

typedef enum {
    STREETS_MAIN,    // no side streets, and no pavements
    STREETS_PLAIN,   // no driveways or tracks, and no paint
    STREETS_PAINTED, // so far, a piece of pavement spans its road, and belongs under the tarmac
    STREETS_KERBED,
} StreetDetail;

typedef struct {
    StreetDetail detail;
    TarmacPiece *tarmac; // a list, as is the next
    PavementPiece *pavements;
} StreetPlan;

static inline StreetPoint street_point_lerp(StreetPoint from, StreetPoint to, double t)
{
    return (StreetPoint){vec2_lerp(from.position, to.position, t), lerp(from.height, to.height, t)};
}
