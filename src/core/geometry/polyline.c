#include "core/geometry/polyline.h"

#include "core/list.h"

#define SAME_POINT 1e-3 // metres
#define PARALLEL 1e-9   // square metres between two segments

double polyline_length(const Vec2 *points)
{
    double length = 0;
    for (ptrdiff_t i = 1; i < arrlen(points); i++)
        length += vec2_distance(points[i - 1], points[i]);
    return length;
}

static Pose segment_pose(const Vec2 ends[2], double t)
{
    return (Pose){vec2_lerp(ends[0], ends[1], t), vec2_heading(vec2_sub(ends[1], ends[0]))};
}

// The first point of the segment that holds a distance, and how far along it that is, from 0 to 1.
static const Vec2 *find_segment(const Vec2 *points, double distance, double *share)
{
    const Vec2 *segment = points;
    for (; segment + 1 < &arrlast(points) && distance > vec2_distance(segment[0], segment[1]);
         segment++)
        distance -= vec2_distance(segment[0], segment[1]);
    *share = clamp(distance / vec2_distance(segment[0], segment[1]), 0, 1);
    return segment;
}

Pose polyline_pose(const Vec2 *points, double distance)
{
    double share;
    const Vec2 *segment = find_segment(points, distance, &share);
    return segment_pose(segment, share);
}

Vec2 polyline_point(const Vec2 *points, double distance)
{
    double share;
    const Vec2 *segment = find_segment(points, distance, &share);
    return vec2_lerp(segment[0], segment[1], share);
}

static bool is_straight(const Vec2 *first, const Vec2 *last, double tolerance)
{
    for (const Vec2 *point = first + 1; point < last; point++)
        if (vec2_distance(vec2_lerp(*first, *last, segment_nearest(*first, *last, *point)),
                          *point) > tolerance)
            return false;
    return true;
}

Vec2 *polyline_simplified(const Vec2 *points, double tolerance)
{
    const int longest = 32; // points that one segment may replace, which bounds the time
    const Vec2 *kept = points;
    Vec2 *line = NULL;
    arrput(line, *kept);
    for (const Vec2 *point = points + 1; point <= &arrlast(points); point++) {
        if (point == &arrlast(points) || point - kept >= longest ||
            !is_straight(kept, point + 1, tolerance)) {
            kept = point;
            arrput(line, *kept);
        }
    }
    return line;
}

Pose polyline_nearest(const Vec2 *points, Vec2 position)
{
    const Vec2 *nearest = points;
    double least = INFINITY;
    for (const Vec2 *segment = points; segment < &arrlast(points); segment++) {
        double t = segment_nearest(segment[0], segment[1], position);
        Vec2 gap = vec2_sub(vec2_lerp(segment[0], segment[1], t), position);
        if (vec2_dot(gap, gap) < least) {
            least = vec2_dot(gap, gap);
            nearest = segment;
        }
    }
    return segment_pose(nearest, segment_nearest(nearest[0], nearest[1], position));
}

double polyline_distance(const Vec2 *points, Vec2 position)
{
    double least = INFINITY;
    for (const Vec2 *segment = points; segment < &arrlast(points); segment++) {
        double t = segment_nearest(segment[0], segment[1], position);
        least = fmin(least, vec2_distance(vec2_lerp(segment[0], segment[1], t), position));
    }
    return least;
}

void polyline_slice(const Vec2 *points, double from, double to, double offset, Vec2 **list)
{
    arrput(*list, pose_point(polyline_pose(points, from), 0, offset));
    double distance = 0;
    for (ptrdiff_t i = 1; i + 1 < arrlen(points); i++) {
        distance += vec2_distance(points[i - 1], points[i]);
        Vec2 right = vec2_right(vec2_unit(vec2_sub(points[i + 1], points[i - 1])));
        if (distance > from + SAME_POINT && distance < to - SAME_POINT)
            arrput(*list, vec2_add_scaled(points[i], right, offset));
    }
    arrput(*list, pose_point(polyline_pose(points, to), 0, offset));
}

void polyline_sample(const Vec2 *points, double spacing, int count, Vec2 **list)
{
    const Vec2 *segment = points;
    double passed = 0, length = vec2_distance(segment[0], segment[1]);
    for (int i = 0; i < count; i++) {
        while (passed + length < i * spacing && segment + 1 < &arrlast(points)) {
            passed += length;
            segment++;
            length = vec2_distance(segment[0], segment[1]);
        }
        arrput(*list, vec2_lerp(segment[0], segment[1], fmin((i * spacing - passed) / length, 1)));
    }
}

bool polyline_touches(const Vec2 *points, Aabb box)
{
    Vec2 size = aabb_size(box), centre = aabb_centre(box);
    for (const Vec2 *segment = points; segment < &arrlast(points); segment++) {
        Vec2 run = vec2_sub(segment[1], segment[0]);
        double reach = (size.x * fabs(run.z) + size.z * fabs(run.x)) / 2;
        if (fabs(vec2_cross(run, vec2_sub(centre, segment[0]))) <= reach &&
            aabb_touches(aabb_spanning(segment[0], segment[1]), box))
            return true;
    }
    return false;
}

bool segments_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d, double *share)
{
    Vec2 first = vec2_sub(b, a), second = vec2_sub(d, c), between = vec2_sub(c, a);
    double turn = vec2_cross(first, second);
    if (fabs(turn) < PARALLEL)
        return false;
    double other = vec2_cross(between, first) / turn;
    *share = vec2_cross(between, second) / turn;
    return *share >= 0 && *share <= 1 && other >= 0 && other <= 1;
}

void polyline_cut_corners(Vec2 **points, double share, bool is_closed)
{
    Vec2 *cut = NULL;
    for (ptrdiff_t i = 0, count = arrlen(*points); i < count - !is_closed; i++) {
        Vec2 from = (*points)[i], to = (*points)[(i + 1) % count];
        arrput(cut, vec2_lerp(from, to, share));
        arrput(cut, vec2_lerp(from, to, 1 - share));
    }
    arrfree(*points);
    *points = cut;
}

void polyline_reverse(Vec2 *points)
{
    for (ptrdiff_t i = 0, j = arrlen(points) - 1; i < j; i++, j--) {
        Vec2 point = points[i];
        points[i] = points[j];
        points[j] = point;
    }
}
