#include "world/roads.h"

#include "core/list.h"

#define TOWN_LANE 3.5 // metres wide
#define COUNTRY_LANE 4.4

bool road_leaves_town(World *world, Road road)
{
    Vec2i gate = town_gate(world_town(world, road.from.region), road.direction);
    return gate.x == road.from.lines.x && gate.z == road.from.lines.z;
}

bool road_exists(World *world, Road road)
{
    return road_leaves_town(world, road) ||
           town_has_street(world_town(world, road.from.region), road.from.lines, road.direction);
}

Junction road_end(World *world, Road road)
{
    if (!road_leaves_town(world, road))
        return (Junction){road.from.region, spot_moved(road.from.lines, road.direction, 1)};
    const Town *next = world_town(world, spot_moved(road.from.region, road.direction, 1));
    return (Junction){next->region, town_gate(next, direction_turned(road.direction, 2))};
}

double road_width(World *world, Road road)
{
    if (road_leaves_town(world, road))
        return to_metres(COUNTRY_ROAD_WIDTH);
    Axis across = axis_across(direction_axis(road.direction));
    const Town *town = world_town(world, road.from.region);
    return to_metres(town->lines[across][road.from.lines.on[across]].width);
}

double road_lane_offset(World *world, Road road)
{
    return (road_leaves_town(world, road) ? COUNTRY_LANE : TOWN_LANE) / 2;
}

void road_points(World *world, Road road, Vec2 **list)
{
    if (!road_leaves_town(world, road)) {
        const Town *town = world_town(world, road.from.region);
        for (int i = 0; i < 2; i++) {
            Rect junction = town_junction(town, spot_moved(road.from.lines, road.direction, i));
            arrput(*list, spot_position(rect_centre(junction)));
        }
        return;
    }
    const Vec2i *points = world_country_road(world, road.from.region, road.direction)->points;
    ptrdiff_t last = arrlen(points) - 1;
    for (ptrdiff_t i = 0; i <= last; i++)
        arrput(*list, spot_position(points[direction_sign(road.direction) > 0 ? i : last - i]));
}

// Whether a segment passes through a box.
static bool segment_touches(Vec2 from, Vec2 to, Aabb box)
{
    Vec2 run = vec2_sub(to, from), size = aabb_size(box);
    double reach = (size.x * fabs(run.z) + size.z * fabs(run.x)) / 2;
    return aabb_touches(aabb_spanning(from, to), box) &&
           fabs(vec2_cross(run, vec2_sub(aabb_centre(box), from))) <= reach;
}

static bool road_touches(World *world, Road road, Aabb area)
{
    Aabb reach = aabb_grow(area, road_width(world, road) / 2);
    Vec2 *points = NULL;
    road_points(world, road, &points);
    bool touches = false;
    for (ptrdiff_t i = 1; i < arrlen(points) && !touches; i++)
        touches = segment_touches(points[i - 1], points[i], reach);
    arrfree(points);
    return touches;
}

static void find_in_region(World *world, Vec2i region, Aabb area, Road **list)
{
    Vec2i count = world_town(world, region)->line_count;
    for (int x = 0; x < count.x; x++) {
        for (int z = 0; z < count.z; z++) {
            for (Direction way = EAST; way <= SOUTH; way++) {
                Road road = {{region, {{x, z}}}, way};
                if (road_exists(world, road) && road_touches(world, road, area))
                    arrput(*list, road);
            }
        }
    }
}

void roads_find(World *world, Aabb area, Road **list)
{
    // The regions to the west and the north send a road each into the area's own.
    Rect regions = world_regions(area);
    for (int x = regions.min.x - 1; x <= regions.max.x; x++)
        for (int z = regions.min.z - 1; z <= regions.max.z; z++)
            find_in_region(world, (Vec2i){{x, z}}, area, list);
}

// The nearest point of a road's centre line, facing along it.
static Pose nearest_on_road(World *world, Road road, Vec2 position)
{
    Vec2 *points = NULL;
    road_points(world, road, &points);
    Pose best = {0};
    double least = INFINITY;
    for (ptrdiff_t i = 1; i < arrlen(points); i++) {
        Vec2 from = points[i - 1], to = points[i];
        Vec2 point = vec2_lerp(from, to, segment_nearest(from, to, position));
        if (vec2_distance(point, position) < least) {
            least = vec2_distance(point, position);
            best = (Pose){point, vec2_heading(vec2_sub(to, from))};
        }
    }
    arrfree(points);
    return best;
}

Road roads_nearest(World *world, Pose pose, Pose *in_lane)
{
    Road *roads = NULL;
    roads_find(world, aabb_around(pose.position, to_metres(REGION_SIDE)), &roads);
    Road best = {0};
    double least = INFINITY;
    list_each (road, roads) {
        Pose nearest = nearest_on_road(world, *road, pose.position);
        // In a junction, the road that the pose already lies along wins.
        double cost = vec2_distance(nearest.position, pose.position) +
                      road_width(world, *road) / 2 * fabs(sin(nearest.heading - pose.heading));
        if (cost < least) {
            least = cost;
            best = *road;
            *in_lane = nearest;
        }
    }
    arrfree(roads);

    if (cos(in_lane->heading - pose.heading) < 0) {
        best = (Road){road_end(world, best), direction_turned(best.direction, 2)};
        in_lane->heading += M_PI;
    }
    in_lane->position = pose_point(*in_lane, 0, road_lane_offset(world, best));
    return best;
}
