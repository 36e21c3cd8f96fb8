#include "race/import/centre_line.h"

#include <assert.h>

#include "core/list.h"

static const struct {
    double step;       // metres between points; the work of easing grows with its fourth power
    double fine_step;  // metres between the points of the result
    double car_radius; // metres: the tightest turn that a car can make
    double inner_edge; // metres: the least radius of the road's inner edge
    double slack;      // share by which a bend may stay too tight
    int blocks_junction, passes; // at most so many passes, each of so many sweeps and a resampling
} EASING = {
    .step = 2,
    .fine_step = 1,
    .car_radius = 6.5,
    .inner_edge = 3,
    .slack = 0.03,
    .blocks_junction = 60,
    .passes = 8,
};

#define MIN_POINTS 24

double centre_line_min_radius(double width)
{
    return fmax(EASING.car_radius, width / 2 + EASING.inner_edge);
}

static ImportedPoint *neighbour(ImportedPoint *points, ptrdiff_t index)
{
    return &points[loop_index(index, arrlen(points))];
}

// Spaces the points evenly, about `step` metres apart, from the same first point.
static void resample(ImportedPoint **points, double step)
{
    double length = imported_loop_length(*points), passed = 0;
    int count = MAX(MIN_POINTS, (int)round(length / step));
    ImportedPoint *even = NULL;
    for (ptrdiff_t i = 0; i < arrlen(*points); i++) {
        ImportedPoint from = (*points)[i], to = *neighbour(*points, i + 1);
        double side = vec2_distance(from.position, to.position);
        while (arrlen(even) < count && length * arrlen(even) / count < passed + side) {
            double t = (length * arrlen(even) / count - passed) / side;
            ImportedPoint point = {.position = vec2_lerp(from.position, to.position, t),
                                   .width = lerp(from.width, to.width, t),
                                   .shift = lerp(from.shift, to.shift, t)};
            arrput(even, point);
        }
        passed += side;
    }
    arrfree(*points);
    *points = even;
}

// Straightens one joint as far as it is too sharp, and says whether it was. The neighbours swing
// out as the joint moves in, so a hairpin opens where it stands; plain smoothing would shorten it.
static bool ease_joint(Vec2 *before, ImportedPoint *joint, Vec2 *after)
{
    Vec2 in = vec2_sub(joint->position, *before), out = vec2_sub(*after, joint->position);
    double span = (vec2_length(in) + vec2_length(out)) / 2;
    double allowed = span / centre_line_min_radius(joint->width);
    double cross = vec2_cross(in, out), dot = vec2_dot(in, out);
    if (fabs(cross) <= allowed * dot)
        return false;
    double turn = atan2(cross, dot), excess = turn - clamp(turn, -allowed, allowed);
    double push = excess * span / 6; // three points share it, in parts of 1, 2 and 1
    Vec2 in_push = vec2_scale(vec2_right(vec2_unit(in)), push);
    Vec2 out_push = vec2_scale(vec2_right(vec2_unit(out)), push);
    *before = vec2_sub(*before, in_push);
    *after = vec2_sub(*after, out_push);
    joint->position = vec2_add(joint->position, vec2_add(in_push, out_push));

    // Sliding the joint to halfway keeps the points from bunching.
    Vec2 along = vec2_unit(vec2_sub(*after, *before));
    Vec2 to_middle = vec2_sub(vec2_lerp(*before, *after, 0.5), joint->position);
    joint->position = vec2_add_scaled(joint->position, along, vec2_dot(to_middle, along));
    return fabs(excess) > allowed * EASING.slack;
}

static bool sweep(ImportedPoint *points)
{
    bool sharp = false;
    for (ptrdiff_t i = 0; i < arrlen(points); i++)
        sharp |= ease_joint(&neighbour(points, i - 1)->position, &points[i],
                            &neighbour(points, i + 1)->position);
    return sharp;
}

static void ease_corners(ImportedPoint **points)
{
    for (int pass = 0; pass < EASING.passes; pass++) {
        resample(points, EASING.step);
        for (int i = 0; i < EASING.blocks_junction; i++)
            if (!sweep(*points))
                return;
    }
}

static void move_to_middle(ImportedPoint *points)
{
    assert(points);
    Vec2 first = points[0].position, before = arrlast(points).position;
    for (ptrdiff_t i = 0; i < arrlen(points); i++) {
        Vec2 after = i + 1 < arrlen(points) ? points[i + 1].position : first;
        Vec2 right = vec2_right(vec2_unit(vec2_sub(after, before)));
        before = points[i].position;
        points[i].position = vec2_add_scaled(before, right, points[i].shift);
    }
}

CentreLine centre_line_new(const ImportedLine *imported)
{
    ImportedPoint *points = NULL;
    Vec2 centre = aabb_centre(imported_bounds(imported->points));
    list_each (point, imported->points)
        arrput(points, ((ImportedPoint){.position = vec2_sub(point->position, centre),
                                        .width = point->width,
                                        .shift = point->shift}));
    // Shifting a sharp corner would make it loop, and shifting an eased one may tighten it.
    ease_corners(&points);
    move_to_middle(points);
    ease_corners(&points);
    resample(&points, EASING.fine_step);

    CentreLine line = {.length = imported_loop_length(points)};
    line.spacing = line.length / (double)arrlen(points);
    list_each (point, points)
        arrput(line.points, ((TrackVertex){point->position, point->width}));
    arrfree(points);
    return line;
}

void centre_line_free(CentreLine *line)
{
    arrfree(line->points);
}

TrackVertex centre_line_at(const CentreLine *line, double distance)
{
    ptrdiff_t count = arrlen(line->points);
    double steps = distance / line->spacing, whole = floor(steps), t = steps - whole;
    ptrdiff_t index = loop_index((int64_t)whole, count);
    TrackVertex from = line->points[index], to = line->points[(index + 1) % count];
    return (TrackVertex){vec2_lerp(from.position, to.position, t), lerp(from.width, to.width, t)};
}
