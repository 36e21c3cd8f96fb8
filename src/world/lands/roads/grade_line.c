#include "world/lands/roads/grade_line.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/geometry/smoothing.h"

// Metres.
#define STRAIT_TOLERANCE 0.12
#define FLOOR_TOLERANCE 0.1
#define LEAST_RUN 1.0
#define END_GAP 3.0 // from the end of the run to its first station

#define HUMP_RUN_OUT 2.5 // times a hump's reach, for which its road is straight each way
#define STRAIGHT 0.996   // the share of its length that the chord of such a stretch has
#define HEAVY 1e6        // the weight of a height that smoothing must keep
#define BROW_CHANGE 0.07 // of grade, at a crest that could be a brow
#define CREST_KINK 2.0   // times the usual: a crest cannot jolt a car

// A station between the ends' curves, or the middle of one of those.
typedef struct {
    double along, height, floor; // metres
    bool is_strait;
} GradeSample;

// Metres from a plateau to the middle of its vertical curve.
static double curve_lead(const LongSection *section, int end)
{
    GradeLimits limits = section->limits;
    double rise = section->heights[!end] - section->heights[end];
    bool is_crest = -rise > long_section_max_rise(section, limits, end, section->length) / 3;
    return limits.grade * (is_crest ? limits.crest : limits.sag) / 2;
}

// Returns a list.
static GradeSample *take_samples(const LongSection *section)
{
    double leads[] = {curve_lead(section, 0), curve_lead(section, 1)};
    double share = fmin(long_section_run(section) / 2 / (leads[0] + leads[1]), 1);
    double from = section->plateaus[0] + share * leads[0];
    double to = section->length - section->plateaus[1] - share * leads[1];
    GradeSample *samples = NULL;
    arrput(samples, ((GradeSample){from, section->heights[0], section->heights[0]}));
    list_each (station, section->stations) {
        double along = station_distance(section, station - section->stations);
        if (along > from + END_GAP && along < to - END_GAP)
            arrput(samples,
                   ((GradeSample){along, station->target, station->floor, station->is_strait}));
    }
    arrput(samples, ((GradeSample){to, section->heights[1], section->heights[1]}));
    return samples;
}

// Lowers each of the values, one for each sample, until there is no more than a grade between them.
static void limit_grade(const GradeSample *samples, double grade, double *values)
{
    ptrdiff_t last = arrlen(samples) - 1;
    for (ptrdiff_t i = 1; i <= last; i++)
        values[i] =
            fmin(values[i], values[i - 1] + grade * (samples[i].along - samples[i - 1].along));
    for (ptrdiff_t i = last - 1; i >= 0; i--)
        values[i] =
            fmin(values[i], values[i + 1] + grade * (samples[i + 1].along - samples[i].along));
}

// Balances cut against fill, stays above the floors, and meets both ends.
static void keep_within_grade(GradeSample *samples, double grade)
{
    size_t count = arrlenu(samples);
    double *cut = g_new(double, 3 * count);
    double *fill = cut + count, *floors = fill + count; // both negative
    for (size_t i = 0; i < count; i++) {
        cut[i] = samples[i].height;
        fill[i] = -samples[i].height;
        floors[i] = -samples[i].floor;
    }
    limit_grade(samples, grade, cut);
    limit_grade(samples, grade, fill);
    limit_grade(samples, grade, floors);
    const GradeSample *ends[] = {samples, &arrlast(samples)};
    for (size_t i = 1; i + 1 < count; i++) {
        double height = fmax((cut[i] - fill[i]) / 2, -floors[i]);
        for (int end = 0; end < 2; end++) {
            double rise = grade * fabs(samples[i].along - ends[end]->along);
            height = clamp(height, ends[end]->height - rise, ends[end]->height + rise);
        }
        samples[i].height = height;
    }
    g_free(cut);
}

static void smooth_heights(GradeSample *samples, double spacing, double length)
{
    double sharpness = spacing / length * spacing / length;
    SplineSample *spline = NULL;
    list_each (sample, samples) {
        bool is_end = sample == samples || sample == &arrlast(samples);
        double weight = is_end ? HEAVY : sample->is_strait ? sharpness : sharpness * sharpness;
        arrput(spline, ((SplineSample){sample->height, weight, 1}));
    }
    smooth_samples(spline);
    for (ptrdiff_t i = 1; i + 1 < arrlen(spline); i++)
        samples[i].height = spline[i].value;
    arrfree(spline);
}

// The sample between two that a straight grade would miss by most, or NULL if it would do.
static const GradeSample *worst_miss(const GradeSample *from, const GradeSample *to,
                                     double tolerance)
{
    const GradeSample *worst = NULL;
    double most = 1;
    for (const GradeSample *sample = from + 1; sample < to; sample++) {
        double height = lerp(from->height, to->height,
                             (sample->along - from->along) / (to->along - from->along));
        double miss =
            fabs(height - sample->height) / (sample->is_strait ? STRAIT_TOLERANCE : tolerance);
        if (height < fmin(sample->floor, sample->height) - FLOOR_TOLERANCE)
            miss += 1;
        if (miss > most) {
            most = miss;
            worst = sample;
        }
    }
    return worst;
}

// Appends the corners after `from`, up to and including `to` (Douglas and Peucker's method).
static void add_corners(const GradeSample *from, const GradeSample *to, double tolerance,
                        GradePoint **corners)
{
    const GradeSample **ahead = NULL;
    arrput(ahead, to);
    while (arrlen(ahead) > 0) {
        const GradeSample *between = worst_miss(from, arrlast(ahead), tolerance);
        if (between) {
            arrput(ahead, between);
        } else {
            from = arrpop(ahead);
            arrput(*corners, ((GradePoint){from->along, from->height}));
        }
    }
    arrfree(ahead);
}

// Returns a list of the points where even grades meet, between the ends of the plateaus.
static GradePoint *find_corners(const LongSection *section)
{
    GradeSample *samples = take_samples(section);
    double needed =
        fabs(section->heights[1] - section->heights[0]) / (arrlast(samples).along - samples->along);
    double grade = fmax(section->limits.grade, needed);
    keep_within_grade(samples, grade);
    smooth_heights(samples, station_distance(section, 1), section->grades->smoothing);
    keep_within_grade(samples, grade);

    GradePoint *corners = NULL;
    arrput(corners, ((GradePoint){section->plateaus[0], section->heights[0]}));
    arrput(corners, ((GradePoint){samples->along, samples->height}));
    add_corners(samples, &arrlast(samples), section->grades->tolerance, &corners);
    arrput(corners, ((GradePoint){section->length - section->plateaus[1], section->heights[1]}));
    arrfree(samples);
    return corners;
}

// ---- Humps

// Whether the road is straight round a place, and could rise or fall there by so many metres.
static bool suits_hump(const LongSection *section, GradePoint middle, double rise)
{
    double reach = HUMP_RUN_OUT * section->grades->humps.reach;
    list_each (station, section->stations)
        if (fabs(station_distance(section, station - section->stations) - middle.along) < reach &&
            (station->is_wet || middle.height + fmin(rise, 0) < station->floor))
            return false;
    const Vec2 *points = section->road->points;
    return vec2_distance(polyline_point(points, middle.along - reach),
                         polyline_point(points, middle.along + reach)) > STRAIGHT * 2 * reach;
}

// Appends the corners of any humps on an even grade.
static void add_humps(const LongSection *section, GradePoint from, GradePoint to, Random *random,
                      GradePoint **corners)
{
    const HumpSpec *spec = &section->grades->humps;
    double length = to.along - from.along, grade = (to.height - from.height) / length;
    int places = (int)(length / (2 * HUMP_RUN_OUT * spec->reach));
    for (int i = 0; i < places; i++) {
        double along = length * (i + 0.5) / places, rise = range_pick(spec->height, random);
        GradePoint middle = {from.along + along, from.height + grade * along};
        if (!random_chance(random, spec->chance) ||
            fabs(grade) + rise / spec->reach > section->grades->utmost.grade)
            continue;
        rise *= random_chance(random, spec->dip_chance) ? -1 : 1;
        if (!suits_hump(section, middle, rise))
            continue;
        for (int side = -1; side <= 1; side++)
            arrput(*corners,
                   ((GradePoint){middle.along + side * spec->reach,
                                 middle.height + (side ? side * spec->reach * grade : rise),
                                 .is_brow = (side == 0) == (rise > 0)}));
    }
}

// Replaces a list of corners.
static GradePoint *with_humps(const LongSection *section, GradePoint *even, Random *random)
{
    GradePoint *corners = NULL;
    list_each (corner, even) {
        if (corner > even)
            add_humps(section, corner[-1], *corner, random, &corners);
        arrput(corners, *corner);
    }
    arrfree(even);
    return corners;
}

// ---- Vertical curves

static double grade_after(const GradePoint *point)
{
    return (point[1].height - point->height) / (point[1].along - point->along);
}

// Positive at a sag.
static double grade_change(const GradePoint *corner)
{
    return grade_after(corner) - grade_after(corner - 1);
}

// Metres that a corner's curve would take on each side, given room.
static double wanted_reach(const RoadSpec *spec, const LongSection *section,
                           const GradePoint *corner, Random *random)
{
    double change = grade_change(corner);
    double radius = change > 0 ? section->limits.sag : section->limits.crest;
    if (corner->is_brow || (random && section->road->kind == ROAD_COUNTRY &&
                            -change > BROW_CHANGE && random_chance(random, spec->brow_chance)))
        radius = spec->brow_radius;
    return fmax(radius * fabs(change), LEAST_RUN) / 2;
}

// Appends the corners of a polygon round the parabola, which takes fewer points than its chords.
static void add_curve(const GradePoint *corner, double reach, double kink, GradePoint **line)
{
    double before = grade_after(corner - 1), change = grade_change(corner);
    int kinks = (int)ceil(fabs(change) / (change < 0 ? CREST_KINK * kink : kink));
    double step = 2 * reach / MAX(kinks, 1);
    GradePoint point = {corner->along - reach + step / 2,
                        corner->height - before * (reach - step / 2)};
    for (int i = 1; i <= kinks; i++) {
        arrput(*line, point);
        point =
            (GradePoint){point.along + step, point.height + step * (before + change * i / kinks)};
    }
}

static void add_curves(const RoadSpec *spec, const LongSection *section, Random *random,
                       GradePoint **line)
{
    GradePoint *corners = find_corners(section);
    if (random && section->grades->humps.chance > 0)
        corners = with_humps(section, corners, random);
    ptrdiff_t last = arrlen(corners) - 1;
    double *wanted = g_new0(double, (size_t)last + 1);
    for (ptrdiff_t i = 1; i < last; i++)
        wanted[i] = wanted_reach(spec, section, &corners[i], i > 1 && i + 1 < last ? random : NULL);
    for (ptrdiff_t i = 1; i < last; i++) {
        // Neighbours share the grade between them in proportion to their wants.
        double share = 1;
        for (ptrdiff_t other = i - 1; other <= i + 1; other += 2)
            share = fmin(share, fabs(corners[other].along - corners[i].along) /
                                    (wanted[i] + wanted[other]));
        add_curve(&corners[i], share * wanted[i], section->grades->kink, line);
    }
    g_free(wanted);
    arrfree(corners);
}

GradePoint *grade_line_new(const RoadSpec *spec, const LongSection *section, Random *random)
{
    GradePoint *line = NULL;
    arrput(line, ((GradePoint){0, section->heights[0]}));
    if (section->limits.grade > 0 && long_section_run(section) > LEAST_RUN)
        add_curves(spec, section, random, &line);
    arrput(line, ((GradePoint){section->length, section->heights[1]}));
    return line;
}

double grade_line_height(const GradePoint *line, double along)
{
    ptrdiff_t low = 0, high = arrlen(line) - 1;
    while (high - low > 1) {
        ptrdiff_t middle = (low + high) / 2;
        *(line[middle].along <= along ? &low : &high) = middle;
    }
    return line[low].height + grade_after(&line[low]) * (along - line[low].along);
}
