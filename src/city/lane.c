#include "city/lane.h"

#include "core/list.h"

#define RIGHT_RADIUS 6.5 // metres: the widest that clears the kerb
#define LEFT_RADIUS 9.0
#define CROSSING_SEGMENTS 16

Vec2 junction_centre(const Town *town, Vec2i lines)
{
    return spot_position(rect_centre(town_junction(town, lines)));
}

int lane_count(World *world, Road road)
{
    return road_width(world, road) >= to_metres(AVENUE_WIDTH) ? 2 : 1;
}

uint64_t lane_key(Lane lane)
{
    Junction from = lane.road.from;
    uint64_t region = (uint64_t)(uint16_t)from.region.x << 16 | (uint16_t)from.region.z;
    int within = ((from.lines.x * TOWN_MAX_LINES + from.lines.z) * 4 + (int)lane.road.direction);
    return region << 32 | (uint64_t)(within * 2 + lane.number);
}

static double lane_offset(World *world, Lane lane)
{
    return road_lane_offset(world, lane.road) + lane.number * LANE_WIDTH;
}

// The point of a lane's line that is so many metres past the centre of a junction.
static Vec2 past_centre(World *world, Lane lane, Junction junction, double metres)
{
    Pose centre = {junction_centre(world_town(world, junction.region), junction.lines),
                   direction_heading(lane.road.direction)};
    return pose_point(centre, metres, lane_offset(world, lane));
}

// Where a lane meets a junction: `side` is +1 as it leaves one, and -1 as it arrives.
static Vec2 mouth(World *world, Lane lane, int side)
{
    Junction junction = side > 0 ? lane.road.from : road_end(world, lane.road);
    Rect tarmac = town_junction(world_town(world, junction.region), junction.lines);
    double edge = to_metres(rect_length(tarmac, direction_axis(lane.road.direction))) / 2;
    return past_centre(world, lane, junction, side * (edge + LANE_SETBACK));
}

void lane_lay(World *world, Lane lane, double limit, Path *path)
{
    Vec2 *points = NULL;
    road_points(world, lane.road, &points);
    double offset = lane_offset(world, lane);
    path_add(path, mouth(world, lane, 1), LANE_WIDTH, limit);
    for (ptrdiff_t i = 1; i + 1 < arrlen(points); i++) {
        Vec2 right = vec2_right(vec2_unit(vec2_sub(points[i + 1], points[i - 1])));
        path_add(path, vec2_add_scaled(points[i], right, offset), LANE_WIDTH, limit);
    }
    path_add(path, mouth(world, lane, -1), LANE_WIDTH, limit);
    arrfree(points);
}

void lane_cross(World *world, Lane in, Lane out, double limit, Path *path)
{
    Vec2 from = mouth(world, in, -1), across = vec2_sub(mouth(world, out, 1), from);
    Vec2 forward = vec2_from_heading(direction_heading(in.road.direction));
    double ahead = vec2_dot(across, forward), aside = vec2_cross(forward, across);
    bool straight = in.road.direction == out.road.direction;
    double radius = aside > 0 ? RIGHT_RADIUS : LEFT_RADIUS;
    for (int i = 0; i <= CROSSING_SEGMENTS; i++) {
        double t = (double)i / CROSSING_SEGMENTS;
        double on = straight ? ahead * t : ahead + radius * (sin(M_PI_2 * t) - 1);
        double over = straight ? aside * smoothstep(0, 1, t)
                               : copysign(radius, aside) * (1 - cos(M_PI_2 * t));
        Vec2 point = vec2_add_scaled(vec2_add_scaled(from, forward, on), vec2_right(forward), over);
        path_add(path, point, LANE_WIDTH, limit);
    }
    path_add(path, vec2_add(from, across), LANE_WIDTH, limit);
}

void lane_follow(World *world, const Road *roads, int count, Path *path)
{
    Lane first = {roads[0]}, last = {roads[count - 1]};
    path_add(path, past_centre(world, first, first.road.from, 0), LANE_WIDTH, 0);
    for (int i = 0; i < count; i++) {
        if (i > 0)
            lane_cross(world, (Lane){roads[i - 1]}, (Lane){roads[i]}, 0, path);
        lane_lay(world, (Lane){roads[i]}, 0, path);
    }
    path_add(path, past_centre(world, last, road_end(world, last.road), 0), LANE_WIDTH, 0);
}
