#include "race/import/sketch.h"

#include "core/error.h"
#include "core/geometry/polyline.h"
#include "core/geometry/smoothing.h"
#include "core/list.h"
#include "race/import/track_fit.h"

#define MAX_SAMPLES 2000
#define SAMPLES_PER_TREMOR 2
#define END_SHARE 0.2 // of the line, at each end, which may be overshoot
#define MEETING 2.5   // tremors within which the ends count as having met
#define NARROWEST 4.0 // tremors across a loop
#define TIDY 100.0    // steps to the metre, as in the editor

// Returns a list.
static Vec2 *even_samples(const Vec2 *points, double spacing)
{
    Vec2 *samples = NULL;
    double length = polyline_length(points);
    int sides = (int)clamp(ceil(length / spacing), 3, MAX_SAMPLES);
    polyline_sample(points, length / sides, sides + 1, &samples);
    g_assert(samples);
    return samples;
}

// Cuts both ends back to where they pass closest, if they come within `reach` metres.
static void trim_overshoot(Vec2 **points, double reach)
{
    g_assert(*points);
    ptrdiff_t count = arrlen(*points), end = (ptrdiff_t)(END_SHARE * (double)count);
    size_t first = 0, kept = (size_t)count;
    for (ptrdiff_t head = 0; head < end; head++) {
        for (ptrdiff_t tail = count - end; tail < count; tail++) {
            double gap = vec2_distance((*points)[head], (*points)[tail]);
            if (gap < reach) {
                reach = gap;
                first = (size_t)head;
                kept = (size_t)tail;
            }
        }
    }
    arrdeln(*points, kept, (size_t)count - kept);
    arrdeln(*points, 0, first);
}

// Three laps are smoothed as one line, so that the middle one has no ends.
static void steady(ImportedPoint *loop, double tremor)
{
    ptrdiff_t count = arrlen(loop);
    g_assert(count > 0);
    double stiffness = pow(tremor * (double)count / imported_loop_length(loop), 4);
    for (int axis = 0; axis < 2; axis++) {
        SplineSample *samples = NULL;
        for (ptrdiff_t i = 0; i < 3 * count; i++) {
            Vec2 position = loop[i % count].position;
            arrput(samples, ((SplineSample){axis ? position.z : position.x, 1, stiffness}));
        }
        g_assert(samples);
        smooth_samples(samples);
        for (ptrdiff_t i = 0; i < count; i++)
            *(axis ? &loop[i].position.z : &loop[i].position.x) = samples[count + i].value;
        arrfree(samples);
    }
}

static ImportedLine lap_of(Sketch sketch)
{
    double spacing = sketch.tremor / SAMPLES_PER_TREMOR;
    Vec2 *open = even_samples(sketch.points, spacing);
    trim_overshoot(&open, MEETING * sketch.tremor);
    Vec2 start = open[0];
    if (vec2_distance(start, arrlast(open)) > 0)
        arrput(open, start);
    Vec2 *closed = even_samples(open, spacing);
    ImportedLine lap = {0};
    for (ptrdiff_t i = 0; i + 1 < arrlen(closed); i++)
        arrput(lap.points, ((ImportedPoint){closed[i], sketch.width}));
    steady(lap.points, sketch.tremor);
    arrfree(closed);
    arrfree(open);
    return lap;
}

static bool check_lap(const ImportedPoint *points, Sketch sketch, GError **error)
{
    double length = imported_loop_length(points);
    double breadth = imported_breadth(points, arrlen(points));
    if (breadth < NARROWEST * sketch.tremor)
        return error_set(error, ERROR_FAILURE, "draw a wide loop, back to where it began");
    if (length < TRACK_MIN_LENGTH || breadth < 2 * sketch.width)
        return error_set(error, ERROR_FAILURE,
                         "that is too small to drive: zoom out, or draw it larger");
    if (length > TRACK_MAX_LENGTH)
        return error_set(error, ERROR_FAILURE,
                         "that is %.0f km long, and the limit is %g km: zoom in", length / 1000,
                         TRACK_MAX_LENGTH / 1000);
    return true;
}

bool track_from_sketch(Track *track, Sketch sketch, GError **error)
{
    if (arrlen(sketch.points) < 3)
        return error_set(error, ERROR_FAILURE, "hold the button down, and draw a loop");
    g_auto(ImportedLine) lap = lap_of(sketch);
    if (!check_lap(lap.points, sketch, error))
        return false;
    Track fitted = track_fit(&lap);
    Vec2 middle = aabb_centre(imported_bounds(lap.points));
    list_each (vertex, fitted.vertices) {
        Vec2 steps = vec2_scale(vec2_add(vertex->position, middle), TIDY);
        *vertex = (TrackVertex){{round(steps.x) / TIDY, round(steps.z) / TIDY}, sketch.width};
    }
    if (!track_check(&fitted, error)) {
        track_free(&fitted);
        return false;
    }
    *track = fitted;
    return true;
}
