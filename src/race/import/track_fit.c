// Each vertex stands for a distance along the centre line, its knot. The same B-spline that blends
// the vertices blends their knots, which pairs every point of the curve with one of the line, so
// fitting is linear least squares. Knots start far apart, and close up wherever the curve strays.
#include "race/import/track_fit.h"

#include "core/list.h"
#include "race/import/centre_line.h"

#define SAMPLES 8 // on each side of the polygon, for least squares
#define MIN_VERTICES 8

static const struct {
    double position, width; // metres that the curve may stray from the line
    double radius;          // share of the least radius that a bend may tighten to
    double length;          // share by which the length may differ before the track is scaled
    double stretch;         // metres that scaling may move a vertex
} TOLERANCE = {.position = 0.7, .width = 0.7, .radius = 0.88, .length = 0.002, .stretch = 3};

static const struct {
    double longest, shortest; // metres from one knot to the next
    double growth; // metres more for each metre along: a uniform spline kinks if the gap jumps
    double shrink; // factor on the length of a side that is out of tolerance
    int attempts, blocks_junction; // at most so many sets of knots, each fitted in so many sweeps
    int rounds;                    // of subdivision, in the result
} KNOTS = {
    .longest = 240,
    .shortest = 4,
    .growth = 0.55,
    .shrink = 0.8,
    .attempts = 36,
    .blocks_junction = 12,
    .rounds = 5,
};

typedef struct {
    CentreLine line;
    double *gaps;          // a list: the metres wanted between knots, at each point of the line
    double *knots;         // a list
    TrackVertex *vertices; // a list, one for each knot
} Fit;

// The B-spline weights of four vertices in a row, for a point between the middle two.
typedef struct {
    double weights[4];
} Basis;

static Basis basis_at(double t)
{
    double u = 1 - t;
    return (Basis){{u * u * u / 6, (4 - 3 * t * t * (1 + u)) / 6, (4 - 3 * u * u * (1 + t)) / 6,
                    t * t * t / 6}};
}

static TrackVertex curve_at(const Fit *fit, ptrdiff_t side, double t)
{
    Basis basis = basis_at(t);
    TrackVertex sum = {0};
    for (int i = 0; i < 4; i++)
        sum = track_vertex_add_scaled(
            sum, fit->vertices[loop_index(side + i - 1, arrlen(fit->vertices))], basis.weights[i]);
    return sum;
}

static double distance_at(const Fit *fit, ptrdiff_t side, double t)
{
    Basis basis = basis_at(t);
    ptrdiff_t count = arrlen(fit->knots);
    double sum = 0;
    for (int i = 0; i < 4; i++) {
        ptrdiff_t index = side + i - 1;
        int laps = (index >= count) - (index < 0);
        sum += basis.weights[i] * (fit->knots[loop_index(index, count)] + laps * fit->line.length);
    }
    return sum;
}

// Limits how fast the gaps grow. Goes round twice each way, so that it carries across the start.
static void smooth_gaps(Fit *fit)
{
    double *gaps = fit->gaps, rise = KNOTS.growth * fit->line.spacing;
    ptrdiff_t count = arrlen(gaps);
    for (ptrdiff_t i = 0; i < 2 * count - 1; i++)
        gaps[loop_index(i + 1, count)] =
            MIN(gaps[loop_index(i + 1, count)], gaps[loop_index(i, count)] + rise);
    for (ptrdiff_t i = 2 * count - 1; i > 0; i--)
        gaps[loop_index(i - 1, count)] =
            MIN(gaps[loop_index(i - 1, count)], gaps[loop_index(i, count)] + rise);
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
    g_autofree TrackVertex *right_sides = g_new0(TrackVertex, count);
    double overlaps[4] = {
        0}; // of a vertex's basis function with its own, the next one's, and so on
    for (int sample = 0; sample < SAMPLES; sample++) {
        double t = (sample + 0.5) / SAMPLES;
        Basis basis = basis_at(t);
        for (int i = 0; i < 4; i++)
            for (int j = i; j < 4; j++)
                overlaps[j - i] += basis.weights[i] * basis.weights[j];
        for (ptrdiff_t side = 0; side < count; side++) {
            TrackVertex target = centre_line_at(&fit->line, distance_at(fit, side, t));
            for (int i = 0; i < 4; i++) {
                TrackVertex *right_side = &right_sides[loop_index(side + i - 1, count)];
                *right_side = track_vertex_add_scaled(*right_side, target, basis.weights[i]);
            }
        }
    }
    list_clear(fit->vertices);
    list_each (knot, fit->knots)
        arrput(fit->vertices, centre_line_at(&fit->line, *knot));
    for (int sweep = 0; sweep < KNOTS.blocks_junction; sweep++) {
        for (ptrdiff_t i = 0; i < count; i++) {
            TrackVertex residual = right_sides[i];
            for (int j = -3; j <= 3; j++)
                residual = track_vertex_add_scaled(
                    residual, fit->vertices[loop_index(i + j, count)], -overlaps[ABS(j)]);
            fit->vertices[i] = track_vertex_add_scaled(fit->vertices[i], residual, 1 / overlaps[0]);
        }
    }
}

// Least squares overshoots a sudden change of width, which must not take a road past the limits.
static void clamp_widths(Fit *fit)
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
static bool is_out_of_tolerance(const Fit *fit, ptrdiff_t side, double t)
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
           curvature * centre_line_min_radius(here.width) * TOLERANCE.radius > 1;
}

// Shrinks the gaps wherever the curve is out of tolerance. False if it is nowhere.
static bool refine_gaps(Fit *fit)
{
    bool changed = false;
    for (ptrdiff_t side = 0; side < arrlen(fit->knots); side++) {
        double length = distance_at(fit, side, 1) - distance_at(fit, side, 0);
        double wanted = fmax(KNOTS.shortest, length * KNOTS.shrink);
        int checks = MAX(3, (int)(length / KNOTS.shortest * 2));
        for (int i = 0; i < checks; i++) {
            double t = (double)i / checks;
            ptrdiff_t point = (ptrdiff_t)floor(distance_at(fit, side, t) / fit->line.spacing);
            double *gap = &fit->gaps[loop_index(point, arrlen(fit->gaps))];
            if (*gap > KNOTS.shortest && is_out_of_tolerance(fit, side, t)) {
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

// The parameter at which the curve passes the line's first point, which is near the first vertex.
static double find_start(const Fit *fit)
{
    const int steps = 4096;
    ptrdiff_t count = arrlen(fit->vertices);
    double start = 0, nearest = INFINITY;
    for (int i = -steps / 2; i <= steps / 2; i++) {
        ptrdiff_t side = i < 0 ? count - 1 : 0;
        double t = (double)loop_index(i, steps) / steps;
        double distance =
            vec2_distance(curve_at(fit, side, t).position, fit->line.points[0].position);
        if (distance < nearest) {
            nearest = distance;
            start = (double)side + t;
        }
    }
    return start;
}

Track track_fit(const ImportedLine *imported)
{
    Fit fit = {.line = centre_line_new(imported)};
    list_each (point, fit.line.points)
        arrput(fit.gaps, fmin(KNOTS.longest, fit.line.length / MIN_VERTICES));
    int attempts = 0;
    do {
        smooth_gaps(&fit);
        place_knots(&fit);
        place_vertices(&fit);
    } while (++attempts < KNOTS.attempts && refine_gaps(&fit));
    clamp_widths(&fit);
    double start = find_start(&fit);
    restore_length(&fit, imported_loop_length(imported->points));

    centre_line_free(&fit.line);
    arrfree(fit.gaps);
    arrfree(fit.knots);
    return (Track){.vertices = fit.vertices,
                   .smoothing = SMOOTHING_B_SPLINE,
                   .rounds = KNOTS.rounds,
                   .start = start};
}
