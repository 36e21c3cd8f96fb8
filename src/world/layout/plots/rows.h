// Cuts building plots along one side of a street. They follow its curves, share their party walls,
// and fit against the streets and plots at its ends. A seed may rely on it.
#pragma once

#include "core/random.h"
#include "world/layout/plots/occupancy.h"

// Lengths are in metres, and each pair is a range.
typedef struct {
    double frontage[2], depth[2];
    double set_back; // from the pavement
    int run[2];      // how many stand together; if only ever one, it is a rectangle
    double gap[2];   // between runs
    int chamfers;    // in a hundred street corners; a sharp corner always has one
} RowShape;

typedef struct {
    ConvexPolygon footprint;
    Vec2 front[2];         // the ends of its front as it was drawn, with the plot on their right
    unsigned street_walls; // a bit for each edge that stands on a pavement
    int place;             // in its run, from 0
} RowPlot;

typedef struct {
    Occupancy *occupancy;
    const RowShape *shape;
    Random *random;
    // Offered each plot. Those that it takes are added to the occupancy.
    bool (*take)(void *context, const RowPlot *plot);
    void *context;
} RowCutter;

// `centre_line` is a polyline with the row on its right, and the pavement ends `reach` metres from
// it.
void rows_cut(const RowCutter *cutter, const Vec2 *centre_line, double reach);

// The unit vector from a plot towards its street.
static inline Vec2 row_plot_facing(const RowPlot *plot)
{
    return vec2_right(vec2_unit(vec2_sub(plot->front[0], plot->front[1])));
}
