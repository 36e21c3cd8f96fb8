// The roads and solids of a capture.
#include "accident/capture/capture.h"

#include "core/list.h"

#define ROAD_STEP 18.0 // metres between the anchors of a bending road

static bool join_straight(Scene *scene, Vec2 from, Vec2 to, double width)
{
    list_each (road, scene->roads) {
        Vec2 *points = road->points;
        if (arrlen(points) != 4 || road->width != width ||
            vec2_dot(vec2_unit(vec2_sub(points[3], points[0])), vec2_unit(vec2_sub(to, from))) <
                1 - 1e-9)
            continue;
        if (vec2_distance(points[3], from) < CAPTURE_TOUCH)
            points[3] = to;
        else if (vec2_distance(points[0], to) < CAPTURE_TOUCH)
            points[0] = from;
        else
            continue;
        points[1] = vec2_lerp(points[0], points[3], 1.0 / 3);
        points[2] = vec2_lerp(points[0], points[3], 2.0 / 3);
        return true;
    }
    return false;
}

// Each anchor's handles lie along the line from the point before it to the one after.
static Vec2 handle_from(const Vec2 *points, int count, int at, double reach)
{
    Vec2 along = vec2_unit(vec2_sub(points[MIN(at + 1, count - 1)], points[MAX(at - 1, 0)]));
    return vec2_add_scaled(points[at], along, reach);
}

void capture_road(Capture *capture, const Vec2 *points, int count, double width, int lanes)
{
    Vec2 origin = capture->origin;
    if (count == 2 && join_straight(&capture->scene, vec2_sub(points[0], origin),
                                    vec2_sub(points[1], origin), width))
        return;
    SceneRoad road = {.width = width, .lanes = lanes, .locked = true};
    arrput(road.points, vec2_sub(points[0], origin));
    for (int from = 0, to = 1; to < count; to++) {
        double span = vec2_distance(points[from], points[to]);
        if (span < ROAD_STEP && to < count - 1)
            continue;
        arrput(road.points, vec2_sub(handle_from(points, count, from, span / 3), origin));
        arrput(road.points, vec2_sub(handle_from(points, count, to, -span / 3), origin));
        arrput(road.points, vec2_sub(points[to], origin));
        from = to;
    }
    arrput(capture->scene.roads, road);
}

void capture_solids(Capture *capture, Solids solids)
{
    for (size_t i = 0; i < solids.count; i++) {
        Solid solid = solids.items[i];
        solid.box = aabb_moved(solid.box, vec2_scale(capture->origin, -1));
        arrput(capture->scene.buildings, solid);
    }
}
