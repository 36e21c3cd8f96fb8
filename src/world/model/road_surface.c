#include "world/model/road_surface.h"

#include "core/list.h"

#define IN_LINE (-0.866) // the cosine of the angle between arms whose kerbs run on into each other

static Vec2 segment_direction(const Road *road, int segment)
{
    return vec2_unit(vec2_sub(road->points[segment + 1], road->points[segment]));
}

// Metres past the line that halves the bend at one of the road's points.
static double past_mitre(const Road *road, int point, Vec2 position)
{
    int last = (int)arrlen(road->points) - 1;
    Vec2 tangent = vec2_add(segment_direction(road, point > 0 ? point - 1 : 0),
                            segment_direction(road, point < last ? point : last - 1));
    return vec2_dot(vec2_sub(position, road->points[point]), vec2_unit(tangent));
}

// INFINITY for a segment that the road lacks.
static double squared_distance(const Road *road, int segment, Vec2 position)
{
    if (segment + 1 >= arrlen(road->points))
        return INFINITY;
    Vec2 from = road->points[segment], to = road->points[segment + 1];
    Vec2 gap = vec2_sub(vec2_lerp(from, to, segment_nearest(from, to, position)), position);
    return vec2_dot(gap, gap);
}

// Measured between the mitres, since the nearest point of the line leaps on the inside of a bend.
static void set_height(RoadPoint *point, const Road *road, Vec2 position)
{
    int i = point->segment, last = (int)arrlen(road->points) - 2;
    if (i < last && past_mitre(road, i + 1, position) > 0)
        i++;
    else if (i > 0 && past_mitre(road, i, position) < 0)
        i--;
    double past = fmax(0, past_mitre(road, i, position));
    double to_go = fmax(0, -past_mitre(road, i + 1, position));
    double rise = road->heights[i + 1] - road->heights[i];
    Vec2 run = vec2_sub(road->points[i + 1], road->points[i]);
    point->height = road->heights[i] + (past > 0 ? rise * past / (past + to_go) : 0);
    if (!point->beyond_end)
        point->slope = vec2_scale(run, rise / vec2_dot(run, run));
}

static RoadPoint point_by_segment(const Road *road, int segment, Vec2 position)
{
    Vec2 from = road->points[segment], to = road->points[segment + 1];
    Vec2 run = vec2_sub(to, from);
    double t = segment_nearest(from, to, position);
    RoadPoint point = {
        .distance = vec2_distance(vec2_lerp(from, to, t), position),
        .pavement = road->pavements[vec2_cross(run, vec2_sub(position, from)) < 0],
        .segment = segment,
        .beyond_end =
            (segment == 0 && vec2_dot(vec2_sub(position, from), run) < 0) ||
            (segment + 2 == arrlen(road->points) && vec2_dot(vec2_sub(position, to), run) > 0),
    };
    if (road->heights)
        set_height(&point, road, position);
    return point;
}

RoadPoint road_surface_at(const Road *road, Vec2 position)
{
    int nearest = 0;
    double least = INFINITY;
    for (int i = 0; i + 1 < arrlen(road->points); i++) {
        double squared = squared_distance(road, i, position);
        if (squared < least) {
            least = squared;
            nearest = i;
        }
    }
    return point_by_segment(road, nearest, position);
}

int road_surface_passes(const Road *road, Vec2 position, double reach,
                        RoadPoint passes[ROAD_MAX_PASSES])
{
    if (!road->heights) {
        passes[0] = road_surface_at(road, position);
        return passes[0].distance <= reach;
    }
    int count = 0;
    double before = INFINITY, here = squared_distance(road, 0, position);
    for (int i = 0; i + 1 < arrlen(road->points) && count < ROAD_MAX_PASSES; i++) {
        double after = squared_distance(road, i + 1, position);
        if (here < before && here <= after && here <= reach * reach)
            passes[count++] = point_by_segment(road, i, position);
        before = here;
        here = after;
    }
    return count;
}

bool road_is_bridge(const Road *road, int segment)
{
    list_each (span, road->bridges)
        if (segment >= span->first && segment < span->last)
            return true;
    return false;
}

// Metres by which an arm widens to meet a neighbour.
static double widening(const JunctionArm *arm, const JunctionArm *neighbour)
{
    bool in_line = vec2_dot(arm->direction, neighbour->direction) < IN_LINE;
    return in_line ? fmax(0, neighbour->half_width - arm->half_width) : 0;
}

double junction_taper_length(const Junction *junction, const JunctionArm *arm)
{
    double most = 0;
    list_each (other, junction->arms)
        most = fmax(most, widening(arm, other));
    return road_taper_length(most);
}

// The neighbour is clockwise from the arm if `side` is 1, and anticlockwise if -1.
static bool is_in_taper(const JunctionArm *arm, const JunctionArm *neighbour, double side,
                        Vec2 offset)
{
    double extra = widening(arm, neighbour), along = vec2_dot(arm->direction, offset);
    double aside = side * vec2_cross(arm->direction, offset);
    return extra > 0 && along >= 0 && aside >= arm->half_width &&
           aside <= arm->half_width + extra * (1 - along / road_taper_length(extra));
}

// The rounding is taken as a circle, sheared to fit the corner. Between roads that curve, the kerbs
// may meet a little short of that corner.
static bool is_in_rounding(const Junction *junction, int arm, const JunctionArm *next,
                           Vec2 position)
{
    Vec2 first = junction->arms[arm].direction, corner;
    double scale = KERB_ROUNDING * vec2_cross(first, next->direction);
    if (scale <= 0 || !junction_kerb_corner(junction, arm, &corner))
        return false;
    Vec2 offset = vec2_sub(position, corner);
    double u = vec2_cross(offset, next->direction) / scale, v = vec2_cross(first, offset) / scale;
    const double short_of = -0.5;
    return u >= short_of && v >= short_of && u + v <= 1 && hypot(1 - u, 1 - v) >= 1;
}

bool junction_gains(const Junction *junction, Vec2 position)
{
    Vec2 offset = vec2_sub(position, junction->position);
    for (int i = 0, count = (int)arrlen(junction->arms); i < count; i++) {
        const JunctionArm *arm = &junction->arms[i], *next = &junction->arms[(i + 1) % count];
        if (is_in_taper(arm, next, 1, offset) || is_in_taper(next, arm, -1, offset) ||
            is_in_rounding(junction, i, next, position))
            return true;
    }
    return false;
}
