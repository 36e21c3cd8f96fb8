#include "city/lane.h"

#include "core/list.h"

#define LANE_WIDTH 3.5     // metres
#define TOWN_LIMIT 22.0    // m/s
#define COUNTRY_LIMIT 38.0 // m/s
#define RIGHT_RADIUS 6.5   // metres: the widest that clears the kerb of a street
#define LEFT_RADIUS 9.0
#define TURN_SEGMENTS 8

static double speed_limit(World *world, Road road)
{
    return road_leaves_town(world, road) ? COUNTRY_LIMIT : TOWN_LIMIT;
}

static Vec2 road_forward(Road road)
{
    return vec2_from_heading(direction_heading(road.direction));
}

static Vec2 into_lane(World *world, Road road, Vec2 centre_line, Vec2 forward)
{
    return vec2_add_scaled(centre_line, vec2_right(forward), road_lane_offset(world, road));
}

static void cross_junction(World *world, Road in, Road out, Vec2 centre, Path *path)
{
    Vec2 before = road_forward(in), after = road_forward(out);
    Vec2 corner = into_lane(world, out, centre, after);
    double limit = speed_limit(world, out);
    if (in.direction == out.direction) {
        path_add(path, corner, LANE_WIDTH, limit);
        return;
    }
    corner = into_lane(world, in, corner, before);
    double radius = vec2_cross(before, after) > 0 ? RIGHT_RADIUS : LEFT_RADIUS;
    for (int i = 0; i <= TURN_SEGMENTS; i++) {
        double angle = M_PI_2 * i / TURN_SEGMENTS;
        Vec2 point = vec2_add_scaled(corner, before, radius * (sin(angle) - 1));
        path_add(path, vec2_add_scaled(point, after, radius * (1 - cos(angle))), LANE_WIDTH, limit);
    }
}

void lane_follow(World *world, const Road *roads, int count, Path *path)
{
    Vec2 *points = NULL;
    for (int i = 0; i < count; i++) {
        list_clear(points);
        road_points(world, roads[i], &points);
        int last = (int)arrlen(points) - 1;
        if (i > 0)
            cross_junction(world, roads[i - 1], roads[i], points[0], path);

        // Junctions supply the ends of a road, all but the very first and the very last.
        for (int p = i > 0; p <= last - (i < count - 1); p++) {
            Vec2 forward = vec2_unit(vec2_sub(points[p + (p < last)], points[p - (p > 0)]));
            path_add(path, into_lane(world, roads[i], points[p], forward), LANE_WIDTH,
                     speed_limit(world, roads[i]));
        }
    }
    arrfree(points);
}
