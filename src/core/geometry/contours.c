#include "core/geometry/contours.h"

#include <glib.h>

#include "core/list.h"

#define EDGES_PER_SAMPLE 3 // to the east, the south and the south-east

// An edge of the grid's triangles, as a line crosses it.
typedef struct {
    ContourPoint point;
    int next; // the edge that the line crosses after it
    bool has_next, has_previous;
} EdgeCrossing;

static int edge_between(SampleGrid grid, int a, int b)
{
    int gap = abs(a - b);
    return EDGES_PER_SAMPLE * MIN(a, b) + (gap == 1 ? 0 : gap == grid.side ? 1 : 2);
}

// Joins the two edges of a clockwise triangle that the line crosses, if it does.
static void link_triangle(SampleGrid grid, double level, const int corners[3], EdgeCrossing *edges)
{
    int entry = -1, exit = -1;
    for (int i = 0; i < 3; i++) {
        int from = corners[i], to = corners[(i + 1) % 3];
        bool rises = grid.values[from] < level;
        if (rises == (grid.values[to] < level))
            continue;
        int below = rises ? from : to, above = rises ? to : from;
        int edge = *(rises ? &exit : &entry) = edge_between(grid, from, to);
        edges[edge].point = (ContourPoint){
            below, above, (level - grid.values[below]) / (grid.values[above] - grid.values[below])};
    }
    if (entry < 0 || exit < 0)
        return;
    edges[entry].next = exit;
    edges[entry].has_next = edges[exit].has_previous = true;
}

// Unlinks what it passes.
static ContourPoint *follow(EdgeCrossing *edges, int edge)
{
    ContourPoint *line = NULL;
    arrput(line, edges[edge].point);
    while (edges[edge].has_next) {
        edges[edge].has_next = false;
        edge = edges[edge].next;
        arrput(line, edges[edge].point);
    }
    return line;
}

ContourPoint **contours_trace(SampleGrid grid, double level)
{
    int side = grid.side, count = EDGES_PER_SAMPLE * side * side;
    EdgeCrossing *edges = g_new0(EdgeCrossing, (size_t)count);
    for (int row = 0; row + 1 < side; row++) {
        for (int at = row * side; at + 1 < (row + 1) * side; at++) {
            link_triangle(grid, level, (int[]){at, at + 1, at + side + 1}, edges);
            link_triangle(grid, level, (int[]){at, at + side + 1, at + side}, edges);
        }
    }
    // Open lines go first, so that only loops are left.
    ContourPoint **lines = NULL;
    for (int loops = 0; loops < 2; loops++)
        for (int edge = 0; edge < count; edge++)
            if (edges[edge].has_next && (loops || !edges[edge].has_previous))
                arrput(lines, follow(edges, edge));
    g_free(edges);
    return lines;
}

void contours_free(ContourPoint **lines)
{
    list_each (line, lines)
        arrfree(*line);
    arrfree(lines);
}
