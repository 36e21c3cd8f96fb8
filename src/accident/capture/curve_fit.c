#include "accident/capture/curve_fit.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/list.h"

static const struct {
    double spacing;   // metres, at most, between the samples that anchors are chosen from
    double tolerance; // metres by which the curve may stray from the line
    double max_turn;  // radians between two anchors
    int patience;     // samples to try beyond the last that fitted
} FIT = {.spacing = 1.5, .tolerance = 0.25, .max_turn = 1.75, .patience = 24};

typedef struct {
    Vec2 position, tangent;
} CurveSample;

typedef struct {
    Vec2 points[4];
} CubicCurve;

// Returns a list, evenly spaced.
static CurveSample *sample_line(const Vec2 *line)
{
    double length = polyline_length(line);
    int last = MAX(1, (int)ceil(length / FIT.spacing));
    Vec2 *points = NULL;
    polyline_sample(line, length / last, last, &points);
    arrput(points, arrlast(line));
    bool is_closed = last > 2 && vec2_within(*line, arrlast(line), FIT.tolerance);
    CurveSample *samples = NULL;
    for (int i = 0; i <= last; i++) {
        int before = i > 0 ? i - 1 : is_closed * (last - 1);
        int after = i < last ? i + 1 : (is_closed ? 1 : last);
        arrput(samples,
               ((CurveSample){points[i], vec2_unit(vec2_sub(points[after], points[before]))}));
    }
    arrfree(points);
    return samples;
}

static double turn_between(const CurveSample *from, const CurveSample *to)
{
    return acos(clamp(vec2_dot(from->tangent, to->tangent), -1, 1));
}

// Its handles are as long as would make a circular arc.
static CubicCurve curve_between(const CurveSample *from, const CurveSample *to)
{
    double cosine = cos(turn_between(from, to) / 4);
    double handle = vec2_distance(from->position, to->position) / (3 * cosine * cosine);
    return (CubicCurve){{from->position, vec2_add_scaled(from->position, from->tangent, handle),
                         vec2_add_scaled(to->position, to->tangent, -handle), to->position}};
}

static Vec2 point_on(CubicCurve curve, double t)
{
    for (int count = 3; count > 0; count--)
        for (int i = 0; i < count; i++)
            curve.points[i] = vec2_lerp(curve.points[i], curve.points[i + 1], t);
    return curve.points[0];
}

// Only the error across the line counts: along it, the curve may run ahead or behind.
static bool one_curve_fits(const CurveSample *from, const CurveSample *to)
{
    CubicCurve curve = curve_between(from, to);
    for (const CurveSample *at = from + 1; at < to; at++) {
        Vec2 point = point_on(curve, (double)(at - from) / (double)(to - from));
        if (fabs(vec2_cross(at->tangent, vec2_sub(point, at->position))) > FIT.tolerance)
            return false;
    }
    return turn_between(from, to) <= FIT.max_turn;
}

// Returns a list of the samples that are anchors. Each curve is as long as it can be.
static int *choose_anchors(const CurveSample *samples)
{
    int last = (int)arrlen(samples) - 1, *anchors = NULL;
    arrput(anchors, 0);
    for (int from = 0; from < last; from = arrlast(anchors)) {
        int best = one_curve_fits(&samples[from], &samples[last]) ? last : from + 1;
        for (int to = best + 1; to <= last && to - best < FIT.patience; to++)
            if (one_curve_fits(&samples[from], &samples[to]))
                best = to;
        arrput(anchors, best);
    }
    return anchors;
}

// That leaves anchors in close pairs, which are hard to drag. Each moves as near to midway between
// its neighbours as the fit allows.
static void spread_anchors(const CurveSample *samples, int *anchors)
{
    for (ptrdiff_t i = arrlen(anchors) - 2; i > 0; i--) {
        const CurveSample *before = &samples[anchors[i - 1]], *after = &samples[anchors[i + 1]];
        int at = (anchors[i - 1] + anchors[i + 1]) / 2;
        while (at != anchors[i] &&
               !(one_curve_fits(before, &samples[at]) && one_curve_fits(&samples[at], after)))
            at += at < anchors[i] ? 1 : -1;
        anchors[i] = at;
    }
}

Vec2 *curve_fit(const Vec2 *line)
{
    CurveSample *samples = sample_line(line);
    int *anchors = choose_anchors(samples);
    spread_anchors(samples, anchors);
    Vec2 *points = NULL;
    arrput(points, *line);
    for (int i = 1; i < arrlen(anchors); i++) {
        CubicCurve curve = curve_between(&samples[anchors[i - 1]], &samples[anchors[i]]);
        for (int point = 1; point < 4; point++)
            arrput(points, curve.points[point]);
    }
    arrfree(anchors);
    arrfree(samples);
    return points;
}
