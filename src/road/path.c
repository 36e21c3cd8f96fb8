#include "road/path.h"

#include <assert.h>

#include "core/list.h"

static const struct {
    double least_gap; // metres between points that count as different
    double bend_span; // metres either side of a point over which its bend is measured
    double most_gap;  // metres between points, so that a speed holds until it is time to brake
} SPACING = {.least_gap = 1e-3, .bend_span = 3, .most_gap = 8};

// The first point of the segment that holds a distance.
static const PathPoint *segment_at(const Path *path, double distance)
{
    assert(arrlen(path->points) >= 2);
    ptrdiff_t low = 0, high = arrlen(path->points) - 1;
    while (high - low > 1) {
        ptrdiff_t middle = (low + high) / 2;
        if (path->points[middle].distance <= distance)
            low = middle;
        else
            high = middle;
    }
    return &path->points[low];
}

void path_add(Path *path, Vec2 position, double width, double speed_limit)
{
    PathPoint point = {position, width, speed_limit, 0};
    if (arrlen(path->points) > 0) {
        PathPoint last = arrlast(path->points);
        double gap = vec2_distance(last.position, position);
        if (gap < SPACING.least_gap)
            return;
        int pieces = (int)ceil(gap / SPACING.most_gap);
        for (int i = 1; i < pieces; i++) {
            double t = (double)i / pieces;
            PathPoint between = {vec2_lerp(last.position, position, t), lerp(last.width, width, t),
                                 last.speed, last.distance + gap * t};
            arrput(path->points, between);
        }
        point.distance = last.distance + gap;
    }
    arrput(path->points, point);
}

// One over the radius. A fixed span keeps it apart from how finely the bend was drawn.
static double curvature_at(const Path *path, const PathPoint *point)
{
    Vec2 before = path_at(path, point->distance - SPACING.bend_span).position;
    Vec2 after = path_at(path, point->distance + SPACING.bend_span).position;
    Vec2 in = vec2_sub(point->position, before), out = vec2_sub(after, point->position);
    return fabs(atan2(vec2_cross(in, out), vec2_dot(in, out))) / SPACING.bend_span;
}

void path_plan_speeds(Path *path, double cornering, double braking)
{
    assert(arrlen(path->points) >= 2);
    arrlast(path->points).speed = 0;
    for (ptrdiff_t i = arrlen(path->points) - 2; i >= 0; i--) {
        PathPoint *point = &path->points[i];
        double curvature = i > 0 ? curvature_at(path, point) : 0;
        if (curvature > 0)
            point->speed = fmin(point->speed, sqrt(cornering / curvature));
        const PathPoint *next = point + 1;
        double room = next->distance - point->distance;
        point->speed = fmin(point->speed, sqrt(next->speed * next->speed + 2 * braking * room));
    }
}

void path_free(Path *path)
{
    arrfree(path->points);
}

double path_length(const Path *path)
{
    assert(arrlen(path->points) >= 2);
    return arrlast(path->points).distance;
}

PathPoint path_at(const Path *path, double distance)
{
    const PathPoint *from = segment_at(path, distance), *to = from + 1;
    double t = clamp((distance - from->distance) / (to->distance - from->distance), 0, 1);
    return (PathPoint){
        .position = vec2_lerp(from->position, to->position, t),
        .width = lerp(from->width, to->width, t),
        // Under steady braking it is the square of the speed that falls evenly with distance.
        .speed = sqrt(lerp(from->speed * from->speed, to->speed * to->speed, t)),
        .distance = lerp(from->distance, to->distance, t),
    };
}

Pose path_pose(const Path *path, double distance)
{
    const PathPoint *from = segment_at(path, distance);
    return (Pose){path_at(path, distance).position,
                  vec2_heading(vec2_sub(from[1].position, from->position))};
}

double path_nearest(const Path *path, Vec2 position, double from, double to)
{
    double nearest = 0, least = INFINITY;
    const PathPoint *last = segment_at(path, to);
    for (const PathPoint *point = segment_at(path, from); point <= last; point++) {
        double t = segment_nearest(point->position, point[1].position, position);
        double gap = vec2_distance(vec2_lerp(point->position, point[1].position, t), position);
        if (gap < least) {
            least = gap;
            nearest = lerp(point->distance, point[1].distance, t);
        }
    }
    return clamp(clamp(nearest, from, to), 0, path_length(path));
}
