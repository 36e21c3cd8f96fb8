#include "race/import/gps_noise.h"

#include "core/list.h"

static const struct {
    int least_line, most_points; // a line with fewer points was drawn, not logged
    double least_leap;           // metres
    double leap;                 // times the steps on either side, and the way straight across
} SPIKE = {.least_line = 20, .most_points = 5, .least_leap = 15, .leap = 2};

static const struct {
    double longest_side;      // metres: longer ones are real corners
    double least_turn;        // radians
    double reversal;          // metres: a shorter side cannot be part of a right angle
    int least_count;          // fewer are chicanes
    double waste, most_waste; // what zigzags may add to the length: a share of it, and in metres
    double first_radius, last_radius, growth; // metres within which points are averaged
} ZIGZAG = {
    .longest_side = 40,
    .least_turn = 0.1,
    .reversal = 5,
    .least_count = 6,
    .waste = 0.004,
    .most_waste = 15,
    .first_radius = 1.5,
    .last_radius = 14,
    .growth = 1.4,
};

static const struct {
    double least;        // metres
    double usual, times; // so many times the step that this share of them is within
} HOLE = {.least = 40, .usual = 0.9, .times = 3};

static Vec2 way(const ImportedPoint *points, ptrdiff_t from, ptrdiff_t to)
{
    ptrdiff_t count = arrlen(points);
    return vec2_sub(points[loop_index(to, count)].position,
                    points[loop_index(from, count)].position);
}

// The line is taken as a loop, which catches a wild first or last point too. After a hairpin it
// would run the other way.
static bool is_spike(const ImportedPoint *points, ptrdiff_t first, int count)
{
    ptrdiff_t before = first - 1, after = first + count;
    Vec2 in = way(points, before - 1, before), out = way(points, after, after + 1);
    double usual =
        fmax(fmax(vec2_length(in), vec2_length(out)), vec2_length(way(points, before, after)));
    double leap =
        fmin(vec2_length(way(points, before, first)), vec2_length(way(points, after - 1, after)));
    return leap > fmax(SPIKE.least_leap, (count > 1 ? 2 : 1) * SPIKE.leap * usual) &&
           (vec2_dot(in, out) > 0.5 * vec2_length(in) * vec2_length(out) ||
            (count == 1 && leap > 3 * SPIKE.leap * usual));
}

// A receiver with no fix may log 0, 0 so often that the points round it are wild too.
static bool is_lost_fix(Vec2 before, Vec2 point, Vec2 after)
{
    return vec2_length(point) == 0 &&
           vec2_length(before) > fmax(HOLE.least, 3 * SPIKE.leap * vec2_distance(before, after));
}

static void drop_lost_fixes(ImportedPoint **line)
{
    ImportedPoint *points = *line;
    ptrdiff_t count = 1, total = arrlen(points);
    for (ptrdiff_t i = 1; i < total; i++)
        if (i + 1 == total ||
            !is_lost_fix(points[count - 1].position, points[i].position, points[i + 1].position))
            points[count++] = points[i];
    arrsetlen(*line, (size_t)count);
}

int gps_drop_spikes(ImportedPoint **points)
{
    ptrdiff_t total = arrlen(*points);
    if (total < SPIKE.least_line)
        return 0;
    drop_lost_fixes(points);
    ImportedPoint *kept = NULL;
    for (ptrdiff_t i = 0; i < arrlen(*points);) {
        int count = (int)MIN(SPIKE.most_points, arrlen(*points) - i);
        while (count > 0 && !is_spike(*points, i, count))
            count--;
        if (count == 0)
            arrput(kept, (*points)[i]);
        i += MAX(count, 1);
    }
    arrfree(*points);
    *points = kept;
    return (int)(total - arrlen(kept));
}

static double turn_at(const ImportedPoint *points, ptrdiff_t index)
{
    Vec2 in = way(points, index - 1, index), out = way(points, index, index + 1);
    return atan2(vec2_cross(in, out), vec2_dot(in, out));
}

// A car that stands still seems to double back, more tightly than any can turn.
static bool reverses_at(const ImportedPoint *points, ptrdiff_t index)
{
    Vec2 in = way(points, index - 1, index), out = way(points, index, index + 1);
    return vec2_dot(in, out) < 0 && fmin(vec2_length(in), vec2_length(out)) < ZIGZAG.reversal;
}

// A road seldom turns one way and at once the other. Noise does so at most of its points.
static bool zigzags(const ImportedPoint *points)
{
    double waste = 0;
    int count = 0, reversals = 0;
    for (ptrdiff_t i = 1; i + 2 < arrlen(points); i++) {
        double side = vec2_length(way(points, i, i + 1));
        double first = turn_at(points, i), second = turn_at(points, i + 1);
        reversals += reverses_at(points, i);
        double turn = fmin(fabs(first), fabs(second));
        if (first * second < 0 && turn > ZIGZAG.least_turn && side < ZIGZAG.longest_side) {
            waste += side * (1 - cos(turn));
            count++;
        }
    }
    double allowed = fmin(ZIGZAG.most_waste, ZIGZAG.waste * imported_open_length(points));
    return reversals >= ZIGZAG.least_count || (count >= ZIGZAG.least_count && waste > allowed);
}

static void drop_reversals(ImportedPoint **means, int **sources)
{
    for (ptrdiff_t i = arrlen(*means) - 2; i > 0 && reverses_at(*means, i); i--) {
        arrdel(*means, (size_t)i);
        arrdel(*sources, (size_t)i);
    }
}

// Each run of points that stay within the radius of their mean becomes that mean.
static ImportedPoint *average_runs(const ImportedPoint *points, double radius, int **sources)
{
    ImportedPoint *means = NULL;
    int count = 0;
    list_clear(*sources);
    list_each (point, points) {
        if (!means || vec2_distance(arrlast(means).position, point->position) > radius) {
            drop_reversals(&means, sources);
            arrput(means, *point);
            arrput(*sources, (int)(point - points));
            count = 0;
        }
        arrlast(means).position =
            vec2_lerp(arrlast(means).position, point->position, 1.0 / ++count);
    }
    return means;
}

ImportedPoint *gps_smooth(const ImportedPoint *points, int **sources)
{
    ImportedPoint *smooth = NULL;
    int *unwanted = NULL;
    double radius = ZIGZAG.first_radius;
    while (radius < ZIGZAG.last_radius && zigzags(smooth ? smooth : points)) {
        arrfree(smooth);
        smooth = average_runs(points, radius, sources ? sources : &unwanted);
        radius *= ZIGZAG.growth;
    }
    arrfree(unwanted);
    return smooth;
}

double gps_longest_step(const ImportedPoint *points)
{
    double *steps = NULL;
    for (ptrdiff_t i = 1; i < arrlen(points); i++)
        arrput(steps, vec2_length(way(points, i - 1, i)));
    list_sort(steps, compare_doubles);
    double usual = steps ? steps[(ptrdiff_t)(HOLE.usual * (double)arrlen(steps))] : 0;
    arrfree(steps);
    return fmax(HOLE.least, HOLE.times * usual);
}
