#include "accident/edits.h"

#include "core/list.h"

#define LEAST_LENGTH 0.5 // metres, of a new segment

// A handle may stray further than its anchor, but no further than a file can hold.
static Vec2 within_world(Vec2 point)
{
    return aabb_nearest(aabb_around((Vec2){0}, MAX_COORDINATE), point);
}

static bool can_join(Vec2 from, Vec2 to)
{
    return scene_can_hold(from) && scene_can_hold(to) && vec2_distance(from, to) >= LEAST_LENGTH;
}

bool edit_add_road(Scene *scene, Vec2 from, Vec2 to)
{
    if (arrlen(scene->roads) >= SCENE_MAX_ROADS || !can_join(from, to))
        return false;
    SceneRoad road = {.width = SCENE_ROAD_WIDTH, .lanes = 1};
    for (int i = 0; i < 3; i++)
        arrput(road.points, vec2_lerp(from, to, i / 3.0));
    arrput(road.points, to);
    arrput(scene->roads, road);
    return true;
}

void edit_remove_road(Scene *scene, int road)
{
    arrfree(scene->roads[road].points);
    arrdel(scene->roads, road);
}

bool edit_extend_road(Scene *scene, int road, Vec2 to)
{
    SceneRoad *edited = &scene->roads[road];
    int last = (int)arrlen(edited->points) - 1;
    bool at_start = vec2_distance(edited->points[0], to) < vec2_distance(edited->points[last], to);
    Vec2 anchor = edited->points[at_start ? 0 : last];
    if (edited->locked || !can_join(anchor, to))
        return false;

    // The far handle mirrors the near one, which makes the segment close to an arc.
    Vec2 third = vec2_scale(vec2_sub(to, anchor), 1.0 / 3);
    Vec2 onward = vec2_unit(vec2_sub(anchor, edited->points[at_start ? 1 : last - 1]));
    Vec2 leaving = vec2_scale(onward, vec2_length(third));
    Vec2 along = vec2_unit(third);
    Vec2 arriving = vec2_sub(vec2_scale(along, 2 * fabs(vec2_dot(leaving, along))), leaving);
    Vec2 added[] = {vec2_add(anchor, leaving), vec2_sub(to, arriving), to};
    for (int i = 0; i < 3; i++) {
        int place = at_start ? 0 : last + 1 + i;
        arrins(edited->points, place, within_world(added[i]));
    }
    return true;
}

static void move_anchor(Vec2 *points, int anchor, Vec2 to)
{
    Vec2 shift = vec2_sub(to, points[anchor]);
    for (int i = MAX(anchor - 1, 0); i <= anchor + 1 && i < arrlen(points); i++)
        points[i] = i == anchor ? to : within_world(vec2_add(points[i], shift));
}

static void move_handle(Vec2 *points, int handle, Vec2 to)
{
    int anchor = handle % 3 == 1 ? handle - 1 : handle + 1;
    int opposite = 2 * anchor - handle;
    points[handle] = to;
    Vec2 away = vec2_sub(points[anchor], to);
    if (opposite < 0 || opposite >= arrlen(points) || vec2_length(away) == 0)
        return;
    double reach = vec2_distance(points[anchor], points[opposite]);
    points[opposite] = within_world(vec2_add_scaled(points[anchor], vec2_unit(away), reach));
}

bool edit_move_road_point(Scene *scene, int road, int point, Vec2 to)
{
    SceneRoad *edited = &scene->roads[road];
    if (edited->locked || !scene_can_hold(to))
        return false;
    if (point % 3 == 0)
        move_anchor(edited->points, point, to);
    else
        move_handle(edited->points, point, to);
    return true;
}

bool edit_straighten_road(Scene *scene, int road)
{
    Vec2 *points = scene->roads[road].points;
    int last = (int)arrlen(points) - 1;
    if (scene->roads[road].locked || !can_join(points[0], points[last]))
        return false;
    for (int i = 1; i < last; i++)
        points[i] = vec2_lerp(points[0], points[last], (double)i / last);
    return true;
}

bool edit_remove_anchor(Scene *scene, int road, int point)
{
    SceneRoad *edited = &scene->roads[road];
    int count = (int)arrlen(edited->points);
    if (edited->locked || count == 4 || point % 3 != 0)
        return false;
    int first = CLAMP(point - 1, 0, count - 3);
    arrdeln(edited->points, first, 3);
    return true;
}
