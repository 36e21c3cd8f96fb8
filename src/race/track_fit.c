// Each vertex stands for a distance along the centre line, its knot. The same B-spline that blends
// the vertices blends their knots, which pairs every point of the curve with one of the line, so
// fitting is linear least squares. Knots start far apart, and close up wherever the curve strays.
#include "race/track_fit.h"

#include "core/list.h"
#include "race/centre_line.h"

#define SAMPLES 8 // on each side of the polygon, for least squares
#define FEWEST_VERTICES 8

static const struct {
    double position, width; // metres that the curve may stray from the line
    double radius;          // share of the least radius that a bend may tighten to
    double length;          // share by which the length may differ before the track is scaled
    double stretch;         // metres that scaling may move a vertex
} TOLERANCE = {.position = 0.7, .width = 0.7, .radius = 0.88, .length = 0.002, .stretch = 3};

static const struct {
    double longest, shortest; // metres from one knot to the next
    double growth;            // metres more for each metre along: a uniform spline hates a jump
    double closing;           // what a side that strays shrinks to, as a share
    int attempts, sweeps;     // at most so many placings, each fitted in so many sweeps
    int rounds;               // of subdivision, in the result
} KNOTS = {
    .longest = 240,
    .shortest = 4,
    .growth = 0.55,
    .closing = 0.8,
    .attempts = 36,
    .sweeps = 12,
    .rounds = 5,
};

typedef struct {
    CentreLine line;
    double *gaps;          // a list: the metres wanted between knots, at each point of the line
    double *knots;         // a list
    TrackVertex *vertices; // a list, one for each knot
} Fit;

// The shares that four vertices in a row have in a point between the middle two.
typedef struct {
    double of[4];
} Blend;

static Blend blend_at(double t)
{
    double u = 1 - t;
    return (Blend){{u * u * u / 6, (4 - 3 * t * t * (1 + u)) / 6, (4 - 3 * u * u * (1 + t)) / 6,
                    t * t * t / 6}};
}

static ptrdiff_t wrap(ptrdiff_t index, ptrdiff_t count)
{
    return index < 0 ? index + count : index >= count ? index - count : index;
}

static TrackVertex vertex_add_scaled(TrackVertex from, TrackVertex step, double share)
{
    return (TrackVertex){vec2_add_scaled(from.position, step.position, share),
                         from.width + step.width * share};
}

static TrackVertex curve_at(const Fit *fit, ptrdiff_t side, double t)
{
    Blend blend = blend_at(t);
    TrackVertex sum = {0};
    for (int i = 0; i < 4; i++)
        sum = vertex_add_scaled(sum, fit->vertices[wrap(side + i - 1, arrlen(fit->vertices))],
                                blend.of[i]);
    return sum;
}

static double distance_at(const Fit *fit, ptrdiff_t side, double t)
{
    Blend blend = blend_at(t);
    ptrdiff_t count = arrlen(fit->knots);
    double sum = 0;
    for (int i = 0; i < 4; i++) {
        ptrdiff_t index = side + i - 1;
        int laps = (index >= count) - (index < 0);
        sum += blend.of[i] * (fit->knots[wrap(index, count)] + laps * fit->line.length);
    }
    return sum;
}

// Twice round each way, so that a short gap is felt across the start too.
static void grade_gaps(Fit *fit)
{
    double *gaps = fit->gaps, rise = KNOTS.growth * fit->line.spacing;
    ptrdiff_t count = arrlen(gaps);
    for (ptrdiff_t i = 0; i < 2 * count - 1; i++)
        gaps[wrap(i + 1, count)] = MIN(gaps[wrap(i + 1, count)], gaps[wrap(i, count)] + rise);
    for (ptrdiff_t i = 2 * count - 1; i > 0; i--)
        gaps[wrap(i - 1, count)] = MIN(gaps[wrap(i - 1, count)], gaps[wrap(i, count)] + rise);
}

static void place_knots(Fit *fit)
{
    double wanted = 0, spacing = fit->line.spacing;
    list_each (gap, fit->gaps)
        wanted += spacing / *gap;
    int count = (int)ceil(wanted);
    list_clear(fit->knots);
    double passed = 0; // in knots
    for (ptrdiff_t i = 0; i < arrlen(fit->gaps); i++) {
        double step = spacing / fit->gaps[i] * count / wanted;
        while (arrlen(fit->knots) < count && arrlen(fit->knots) < passed + step) {
            double knot = (i + (arrlen(fit->knots) - passed) / step) * spacing;
            arrput(fit->knots, knot);
        }
        passed += step;
    }
}

// Every side is sampled alike, so the normal equations have the same seven diagonals in every row,
// and Gauss-Seidel sweeps solve them quickly.
static void place_vertices(Fit *fit)
{
    ptrdiff_t count = arrlen(fit->knots);
    g_autofree TrackVertex *pulls = g_new0(TrackVertex, count);
    double overlaps[4] = {0}; // of a vertex's blend with its own, the next one's, and so on
    for (int sample = 0; sample < SAMPLES; sample++) {
        double t = (sample + 0.5) / SAMPLES;
        Blend blend = blend_at(t);
        for (int i = 0; i < 4; i++)
            for (int j = i; j < 4; j++)
                overlaps[j - i] += blend.of[i] * blend.of[j];
        for (ptrdiff_t side = 0; side < count; side++) {
            TrackVertex target = centre_line_at(&fit->line, distance_at(fit, side, t));
            for (int i = 0; i < 4; i++) {
                TrackVertex *pull = &pulls[wrap(side + i - 1, count)];
                *pull = vertex_add_scaled(*pull, target, blend.of[i]);
            }
        }
    }
    list_clear(fit->vertices);
    list_each (knot, fit->knots)
        arrput(fit->vertices, centre_line_at(&fit->line, *knot));
    for (int sweep = 0; sweep < KNOTS.sweeps; sweep++) {
        for (ptrdiff_t i = 0; i < count; i++) {
            TrackVertex rest = pulls[i];
            for (int j = -3; j <= 3; j++)
                rest =
                    vertex_add_scaled(rest, fit->vertices[wrap(i + j, count)], -overlaps[ABS(j)]);
            fit->vertices[i] = vertex_add_scaled(fit->vertices[i], rest, 1 / overlaps[0]);
        }
    }
}

// Least squares overshoots a sudden change of width, which must not take a road past the limits.
static void bound_widths(Fit *fit)
{
    double least = TRACK_MAX_WIDTH, most = TRACK_MIN_WIDTH;
    list_each (point, fit->line.points) {
        least = MIN(least, point->width);
        most = MAX(most, point->width);
    }
    list_each (vertex, fit->vertices)
        vertex->width = clamp(vertex->width, least, most);
}

// Running ahead of the line or behind it does no harm: only the distance across it counts.
static bool strays(const Fit *fit, ptrdiff_t side, double t)
{
    const double nudge = 0.01;
    TrackVertex here = curve_at(fit, side, t);
    Vec2 in = vec2_sub(here.position, curve_at(fit, side, t - nudge).position);
    Vec2 out = vec2_sub(curve_at(fit, side, t + nudge).position, here.position);
    Vec2 along = vec2_unit(vec2_add(in, out));
    double distance = distance_at(fit, side, t);
    Vec2 lead = vec2_sub(here.position, centre_line_at(&fit->line, distance).position);
    TrackVertex beside = centre_line_at(&fit->line, distance + vec2_dot(lead, along));
    double curvature = fabs(vec2_cross(vec2_unit(in), vec2_unit(out))) / vec2_length(in);
    return vec2_distance(here.position, beside.position) > TOLERANCE.position ||
           fabs(here.width - beside.width) > TOLERANCE.width ||
           curvature * centre_line_least_radius(here.width) * TOLERANCE.radius > 1;
}

// False if there was nothing to mend.
static bool close_up(Fit *fit)
{
    bool changed = false;
    for (ptrdiff_t side = 0; side < arrlen(fit->knots); side++) {
        double length = distance_at(fit, side, 1) - distance_at(fit, side, 0);
        double wanted = fmax(KNOTS.shortest, length * KNOTS.closing);
        int checks = MAX(3, (int)(length / KNOTS.shortest * 2));
        for (int i = 0; i < checks; i++) {
            double t = (double)i / checks;
            ptrdiff_t point = (ptrdiff_t)floor(distance_at(fit, side, t) / fit->line.spacing);
            double *gap = &fit->gaps[wrap(point, arrlen(fit->gaps))];
            if (*gap > KNOTS.shortest && strays(fit, side, t)) {
                *gap = fmin(*gap, wanted);
                changed = true;
            }
        }
    }
    return changed;
}

// Rounding the corners of a small circuit takes a share of its length that scaling gives back.
static void restore_length(Fit *fit, double wanted)
{
    const int steps = 1 << KNOTS.rounds;
    double length = 0, reach = 0;
    for (ptrdiff_t side = 0; side < arrlen(fit->vertices); side++) {
        reach = fmax(reach, vec2_length(fit->vertices[side].position));
        for (int i = 0; i < steps; i++)
            length += vec2_distance(curve_at(fit, side, (double)i / steps).position,
                                    curve_at(fit, side, (i + 1.0) / steps).position);
    }
    double shortfall = wanted / length - 1, most = TOLERANCE.stretch / reach;
    double growth = clamp(approach(shortfall, 0, TOLERANCE.length), -most, most);
    list_each (vertex, fit->vertices)
        vertex->position = vec2_scale(vertex->position, 1 + growth);
}

// The place where the curve passes the line's first point, which is near the first vertex.
static double find_start(const Fit *fit)
{
    const int steps = 4096;
    ptrdiff_t count = arrlen(fit->vertices);
    double start = 0, nearest = INFINITY;
    for (int i = -steps / 2; i <= steps / 2; i++) {
        ptrdiff_t side = i < 0 ? count - 1 : 0;
        double t = (double)wrap(i, steps) / steps;
        double distance =
            vec2_distance(curve_at(fit, side, t).position, fit->line.points[0].position);
        if (distance < nearest) {
            nearest = distance;
            start = (double)side + t;
        }
    }
    return start;
}

Track track_fit(const Survey *survey)
{
    Fit fit = {.line = centre_line_new(survey)};
    list_each (point, fit.line.points)
        arrput(fit.gaps, fmin(KNOTS.longest, fit.line.length / FEWEST_VERTICES));
    int attempts = 0;
    do {
        grade_gaps(&fit);
        place_knots(&fit);
        place_vertices(&fit);
    } while (++attempts < KNOTS.attempts && close_up(&fit));
    bound_widths(&fit);
    double start = find_start(&fit);
    restore_length(&fit, survey_open_length(survey->points) + survey_gap(survey->points));

    centre_line_free(&fit.line);
    arrfree(fit.gaps);
    arrfree(fit.knots);
    return (Track){.vertices = fit.vertices,
                   .smoothing = SMOOTHING_B_SPLINE,
                   .rounds = KNOTS.rounds,
                   .start = start};
}
