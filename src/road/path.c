#include "road/path.h"

#include <assert.h>

#include "core/list.h"

static const struct {
    double least_gap; // metres between points that count as different
    double bend_span; // metres either side of a point over which its bend is measured
    double most_gap;  // metres between points, so that a speed holds until it is time to brake
} SPACING = {.least_gap = 1e-3, .bend_span = 3, .most_gap = 8};

// The first point of the segment that holds a distance. The search is written to have no branch to
// mispredict.
static const PathPoint *segment_at(const Path *path, double distance)
{
    assert(arrlen(path->points) >= 2);
    const PathPoint *first = path->points;
    for (size_t count = arrlenu(path->points) - 1; count > 1; count -= count / 2)
        first += (first[count / 2].distance <= distance) * (count / 2);
    return first;
}

// How far along the segment that starts at a point a distance lies, from 0 to 1.
static double share_of(const PathPoint *from, double distance)
{
    return clamp((distance - from->distance) / (from[1].distance - from->distance), 0, 1);
}

// The distance at which the lap that holds another began. An open path has only one.
static double lap_start(const Path *path, double distance)
{
    return path->closed ? floor(distance / path_length(path)) * path_length(path) : 0;
}

void path_add(Path *path, Vec2 position, double width, double speed_limit)
{
    path_add_point(path, (PathPoint){position, width, speed_limit});
}

void path_add_point(Path *path, PathPoint point)
{
    point.distance = 0;
    if (arrlen(path->points) > 0) {
        PathPoint last = arrlast(path->points);
        double gap = vec2_distance(last.position, point.position);
        if (gap < SPACING.least_gap)
            return;
        int pieces = (int)ceil(gap / SPACING.most_gap);
        for (int i = 1; i < pieces; i++) {
            double t = (double)i / pieces;
            PathPoint between = {vec2_lerp(last.position, point.position, t),
                                 lerp(last.width, point.width, t), last.speed,
                                 last.distance + gap * t, lerp(last.height, point.height, t)};
            arrput(path->points, between);
        }
        point.distance = last.distance + gap;
    }
    arrput(path->points, point);
}

void path_drop_before(Path *path, double distance)
{
    size_t count = (size_t)(segment_at(path, distance) - path->points);
    arrdeln(path->points, 0, count);
}

void path_drop_after(Path *path, double distance)
{
    while (arrlen(path->points) > 2 && path->points[arrlen(path->points) - 2].distance >= distance)
        (void)arrpop(path->points);
}

void path_close(Path *path)
{
    path_add_point(path, path->points[0]);
    path->closed = true;
}

// One over the radius. A fixed span keeps it apart from how finely the bend was drawn.
static double curvature_at(const Path *path, const PathPoint *point)
{
    Vec2 before = path_at(path, point->distance - SPACING.bend_span).position;
    Vec2 after = path_at(path, point->distance + SPACING.bend_span).position;
    Vec2 in = vec2_sub(point->position, before), out = vec2_sub(after, point->position);
    return fabs(atan2(vec2_cross(in, out), vec2_dot(in, out))) / SPACING.bend_span;
}

static void slow_for_bends(Path *path, double from, double cornering)
{
    assert(arrlen(path->points) >= 2);
    PathPoint *first = path->points, *last = &arrlast(path->points);
    for (PathPoint *point = path->closed ? first : first + 1; point < last; point++) {
        double curvature = point->distance < from ? 0 : curvature_at(path, point);
        if (curvature > 0)
            point->speed = fmin(point->speed, sqrt(cornering / curvature));
    }
}

static void leave_room_to_brake(Path *path, double braking)
{
    for (PathPoint *next = &arrlast(path->points); next > path->points; next--) {
        PathPoint *point = next - 1;
        double room = next->distance - point->distance;
        point->speed = fmin(point->speed, sqrt(next->speed * next->speed + 2 * braking * room));
    }
}

void path_plan_speeds(Path *path, double cornering, double braking)
{
    slow_for_bends(path, 0, cornering);
    // A second lap carries the braking for the first bend back over the join.
    for (int lap = 0; lap < (path->closed ? 2 : 1); lap++) {
        arrlast(path->points).speed = path->closed ? path->points->speed : 0;
        leave_room_to_brake(path, braking);
    }
}

void path_limit_speeds(Path *path, double from, double cornering, double braking)
{
    slow_for_bends(path, from - SPACING.bend_span, cornering);
    leave_room_to_brake(path, braking);
}

Path path_copy(const Path *path)
{
    Path copy = {.closed = path->closed};
    list_each (point, path->points)
        arrput(copy.points, *point);
    return copy;
}

void path_free(Path *path)
{
    arrfree(path->points);
    path->closed = false;
}

double path_length(const Path *path)
{
    assert(arrlen(path->points) >= 2);
    return arrlast(path->points).distance;
}

PathPoint path_at(const Path *path, double distance)
{
    double lap = lap_start(path, distance);
    const PathPoint *from = segment_at(path, distance - lap), *to = from + 1;
    double t = share_of(from, distance - lap);
    return (PathPoint){
        .position = vec2_lerp(from->position, to->position, t),
        .width = lerp(from->width, to->width, t),
        // Under steady braking it is the square of the speed that falls evenly with distance.
        .speed = sqrt(lerp(from->speed * from->speed, to->speed * to->speed, t)),
        .distance = lap + lerp(from->distance, to->distance, t),
        .height = lerp(from->height, to->height, t),
    };
}

Pose path_pose(const Path *path, double distance)
{
    distance -= lap_start(path, distance);
    const PathPoint *from = segment_at(path, distance), *to = from + 1;
    return (Pose){vec2_lerp(from->position, to->position, share_of(from, distance)),
                  vec2_heading(vec2_sub(to->position, from->position))};
}

double path_project(const Path *path, Vec2 position, double from, double to)
{
    double nearest = 0, least = INFINITY, lap = lap_start(path, from);
    const PathPoint *point = segment_at(path, from - lap), *last = &arrlast(path->points);
    do {
        double t = segment_nearest(point->position, point[1].position, position);
        Vec2 gap = vec2_sub(vec2_lerp(point->position, point[1].position, t), position);
        if (vec2_dot(gap, gap) < least) {
            least = vec2_dot(gap, gap);
            nearest = lap + lerp(point->distance, point[1].distance, t);
        }
        if (++point == last && path->closed) {
            point = path->points;
            lap += last->distance;
        }
    } while (point < last && lap + point->distance <= to);
    nearest = clamp(nearest, from, to);
    return path->closed ? nearest : clamp(nearest, 0, last->distance);
}
