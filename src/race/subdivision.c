#include "race/subdivision.h"

#include "core/list.h"

#define MAX_POINTS (1 << 18)
#define FARTHEST 1e9 // metres; keeps squares finite wherever a vertex is dragged

// The weights of four vertices in a row, for the two points that replace the second: one at its
// own place, and one halfway to the third.
static const double MASKS[][2][4] = {
    [SMOOTHING_B_SPLINE] = {{1 / 8.0, 6 / 8.0, 1 / 8.0, 0}, {0, 1 / 2.0, 1 / 2.0, 0}},
    [SMOOTHING_FOUR_POINT] = {{0, 1, 0, 0}, {-1 / 16.0, 9 / 16.0, 9 / 16.0, -1 / 16.0}},
};

static TrackVertex blend(const TrackVertex row[4], const double weights[4])
{
    TrackVertex sum = {0};
    for (int i = 0; i < 4; i++) {
        sum.position = vec2_add_scaled(sum.position, row[i].position, weights[i]);
        sum.width += row[i].width * weights[i];
    }
    return sum;
}

static TrackVertex *refine(const TrackVertex *coarse, Smoothing smoothing)
{
    ptrdiff_t count = arrlen(coarse);
    g_assert(count >= 3);
    TrackVertex *fine = NULL;
    arrsetcap(fine, 2 * (size_t)count);
    TrackVertex row[4] = {coarse[count - 1], coarse[0], coarse[1]};
    for (ptrdiff_t i = 0; i < count; i++) {
        row[3] = coarse[(i + 2) % count];
        TrackVertex between = blend(row, MASKS[smoothing][1]);
        // The four-point scheme overshoots, and must not pinch the road narrower than it was drawn.
        between.width =
            clamp(between.width, MIN(row[1].width, row[2].width), MAX(row[1].width, row[2].width));
        arrput(fine, blend(row, MASKS[smoothing][0]));
        arrput(fine, between);
        memmove(row, row + 1, 3 * sizeof *row);
    }
    return fine;
}

TrackVertex *subdivide(const Track *track)
{
    TrackVertex *polygon = NULL;
    Aabb world = aabb_around((Vec2){0}, FARTHEST);
    list_each (vertex, track->vertices)
        arrput(polygon, ((TrackVertex){aabb_nearest(world, vertex->position), vertex->width}));
    for (int round = 0; round < track->rounds && 2 * arrlen(polygon) <= MAX_POINTS; round++) {
        TrackVertex *fine = refine(polygon, track->smoothing);
        arrfree(polygon);
        polygon = fine;
    }
    return polygon;
}

double polygon_length(const TrackVertex *polygon)
{
    double length = 0;
    ptrdiff_t count = arrlen(polygon);
    for (ptrdiff_t i = 0; i < count; i++)
        length += vec2_distance(polygon[i].position, polygon[i + 1 < count ? i + 1 : 0].position);
    return length;
}
